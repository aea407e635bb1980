package org.lexitally.engine.ops.compare.groups;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.Moments;

/**
 * One variable's effect in one stratum, or in all rows: that of a group against the reference, or that of the outcome.
 * A model fills in what it can.
 */
final class StratumEffect {
    /** The scores of the group, or all scores where there is an outcome. */
    final Moments own;

    final Moments reference;

    /** The ids of the clusters that these scores come from. */
    final BitSet clusters;

    double difference = Double.NaN;
    Interval differenceLimits = Interval.MISSING;
    TestedEffect effect = TestedEffect.MISSING;
    JointTest overall = JointTest.MISSING;

    /** Null where the effect cannot be pooled. */
    @Nullable
    EffectError error;

    final List<String> notes = new ArrayList<>();

    StratumEffect(Moments own, Moments reference, BitSet clusters) {
        this.own = own;
        this.reference = reference;
        this.clusters = clusters;
    }

    /** Says why there is no robust test, if there is none. */
    boolean allowsRobustTest(RobustContrast contrast, LinearModel.Fit fit, double variance) {
        if (!contrast.isTestable()) {
            notes.add(EffectNote.ONE_DECIDES);
            return false;
        }
        if (fit.isRounding(variance / contrast.nominalVariance)) {
            notes.add(EffectNote.NO_ERROR);
            return false;
        }
        if (EffectNote.isFew(contrast.df())) {
            notes.add(EffectNote.FEW_DF);
        }
        return true;
    }
}
