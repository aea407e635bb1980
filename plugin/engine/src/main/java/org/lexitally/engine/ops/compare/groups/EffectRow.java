package org.lexitally.engine.ops.compare.groups;

import java.util.List;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.Moments;

/**
 * A row of the results.
 *
 * @param stratum empty for the effect in all rows, pooled or not
 * @param group empty for an outcome
 * @param own the scores of the group, or all scores where there is an outcome
 * @param strata how many were pooled
 */
record EffectRow(
        String variable,
        String stratum,
        String group,
        TestedEffect effect,
        double difference,
        Interval differenceLimits,
        Moments own,
        Moments reference,
        int clusters,
        JointTest overall,
        JointTest heterogeneity,
        int strata,
        List<String> notes) {

    static EffectRow of(String variable, String stratum, String group, StratumEffect found) {
        return new EffectRow(
                variable,
                stratum,
                group,
                found.effect,
                found.difference,
                found.differenceLimits,
                found.own,
                found.reference,
                found.clusters.cardinality(),
                found.overall,
                JointTest.MISSING,
                1,
                found.notes);
    }

    /** The same row, as the mean of so many strata. */
    EffectRow pooledOver(int count, JointTest test) {
        return new EffectRow(
                variable,
                stratum,
                group,
                effect,
                difference,
                differenceLimits,
                own,
                reference,
                clusters,
                overall,
                test,
                count,
                notes);
    }
}
