package org.lexitally.engine.ops.compare.groups;

import static org.lexitally.engine.internal.math.DenseVectors.dot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.math.NoncentralT;
import org.lexitally.engine.internal.math.StudentT;

/**
 * Compares each group with the reference. d is their difference over their pooled SD. With neither covariates nor
 * clusters the test is Welch's. Otherwise the difference is the group's coefficient in a regression, with a robust
 * error, and d keeps the SD of the raw scores, so that it means the same with and without covariates.
 */
final class GroupModel implements StratumModel {
    private final ComparedRows table;
    private final int[] rows;
    private final int[] groupOfRow;
    private final Confidence confidence;
    private final BitSet[] clustersOfGroup;

    /** The groups with at least two clusters, or else two texts. Nothing shows how far the mean of any other may be off. */
    private final int[] usable;

    private final @Nullable GroupRegression regression;

    GroupModel(ComparedRows table, int[] rows, Confidence confidence) {
        this.table = table;
        this.rows = rows;
        this.confidence = confidence;
        groupOfRow = IntStream.of(rows).map(table.compared::level).toArray();
        clustersOfGroup = GroupRegression.clustersByGroup(table, rows);
        usable = GroupRegression.usable(clustersOfGroup);
        regression = table.hasClusters() || !table.covariates.isEmpty()
                ? new GroupRegression(table, rows, table.covariates)
                : null;
    }

    @Override
    public List<StratumEffect> effects(double[] scores) {
        double[] own = Predictor.pick(scores, rows);
        Moments[] moments = Moments.byGroup(own, groupOfRow, table.groups.size());
        double[] tails = regression == null && table.hasStrata() ? tails(own, moments) : new double[moments.length];
        GroupRegression.Fitted fitted = regression == null ? null : regression.fit(scores);
        JointTest overall = table.groups.size() < 3 ? JointTest.MISSING : overall(moments, fitted);
        int reference = table.reference();
        List<StratumEffect> effects = new ArrayList<>();
        for (int group : table.otherGroups()) {
            var clusters = new BitSet();
            clusters.or(clustersOfGroup[group]);
            clusters.or(clustersOfGroup[reference]);
            var effect = new StratumEffect(moments[group], moments[reference], clusters);
            effect.overall = overall;
            if (effect.own.count() < 2 || effect.reference.count() < 2) {
                effect.notes.add(EffectNote.FEW_TEXTS);
            } else if (Arrays.binarySearch(usable, group) < 0 || Arrays.binarySearch(usable, reference) < 0) {
                effect.notes.add(EffectNote.FEW_CLUSTERS);
            } else if (pooledSd(effect) == 0) {
                effect.notes.add(
                        effect.own.mean() == effect.reference.mean()
                                ? EffectNote.CONSTANT
                                : EffectNote.CONSTANT_IN_GROUPS);
            } else if (fitted == null) {
                welch(effect, tails[group], tails[reference]);
            } else {
                robust(effect, group, fitted);
            }
            if (!Double.isNaN(effect.effect.p()) && (effect.own.sd() == 0 || effect.reference.sd() == 0)) {
                effect.notes.add(EffectNote.ONE_CONSTANT);
            }
            if (table.groups.size() > 2 && overall.isMissing() && !Double.isNaN(effect.effect.value())) {
                effect.notes.add(EffectNote.NO_OVERALL);
            }
            effects.add(effect);
        }
        return effects;
    }

    private JointTest overall(Moments[] moments, GroupRegression.@Nullable Fitted fitted) {
        if (fitted != null) {
            return fitted.overall();
        }
        List<Moments> groups =
                IntStream.of(usable).mapToObj(group -> moments[group]).toList();
        return JointTest.welch(
                groups.stream()
                        .mapToDouble(group -> groups.get(0).distance(group))
                        .toArray(),
                groups.stream().mapToDouble(GroupModel::varianceOfMean).toArray(),
                groups.stream().mapToDouble(group -> group.count() - 1).toArray());
    }

    private static double varianceOfMean(Moments group) {
        return group.sd() * group.sd() / group.count();
    }

    private static int count(StratumEffect pair) {
        return pair.own.count() + pair.reference.count();
    }

    private static double pooledSd(StratumEffect pair) {
        return Math.sqrt((pair.own.squares() + pair.reference.squares()) / (count(pair) - 2));
    }

    /** n₁ n₂ / (n₁ + n₂), which is the inverse of the variance of a small d. */
    private static double weight(StratumEffect pair) {
        return (double) pair.own.count() * pair.reference.count() / count(pair);
    }

    /** For each group, the sum of the squares of its texts' shares of its sum of squares. */
    private double[] tails(double[] scores, Moments[] moments) {
        double[] squares = Stream.of(moments).mapToDouble(Moments::squares).toArray();
        double[] tails = new double[moments.length];
        for (int row = 0; row < scores.length; row++) {
            int group = groupOfRow[row];
            double deviation = moments[group].deviation(scores[row]);
            double share = squares[group] > 0 ? deviation * deviation / squares[group] : 0;
            tails[group] += share * share;
        }
        return tails;
    }

    private void welch(StratumEffect effect, double ownTails, double referenceTails) {
        double variance = varianceOfMean(effect.own) + varianceOfMean(effect.reference);
        double share = varianceOfMean(effect.own) / variance;
        double df = StudentT.welchDf(share, effect.own.count() - 1, effect.reference.count() - 1);
        double sd = pooledSd(effect);
        effect.difference = effect.reference.distance(effect.own);
        effect.differenceLimits = Interval.around(effect.difference, confidence.t(df) * Math.sqrt(variance));
        double d = effect.difference / sd;
        double root = Math.sqrt(weight(effect));
        Interval noncentrality = NoncentralT.limits(d * root, count(effect) - 2, confidence);
        effect.effect = TestedEffect.of(
                d,
                new Interval(noncentrality.lower() / root, noncentrality.upper() / root),
                effect.difference / Math.sqrt(variance),
                df);
        if (excludesZero(noncentrality) != excludesZero(effect.differenceLimits)) {
            effect.notes.add(EffectNote.DISAGREE);
        }
        if (table.hasStrata()) {
            // The variance of log SD, as a regression has it with each text as a cluster. Heavy tails make it larger.
            double ownShare = effect.own.squares() / (effect.own.squares() + effect.reference.squares());
            double tails = ownShare * ownShare * ownTails + (1 - ownShare) * (1 - ownShare) * referenceTails;
            double ofLogSd = (count(effect) * tails - 1) / (4 * (count(effect) - 1.0));
            effect.error = new EffectError(d, weight(effect), variance / (sd * sd) + d * d * ofLogSd, df, null);
        }
    }

    private static boolean excludesZero(Interval limits) {
        return limits.lower() > 0 || limits.upper() < 0;
    }

    private void robust(StratumEffect effect, int group, GroupRegression.Fitted fitted) {
        RobustContrast contrast = fitted.contrast(group);
        if (contrast == null) {
            effect.notes.add(EffectNote.GROUP_DETERMINED);
            return;
        }
        if (fitted.fit.isRounding(fitted.fit.squares())) {
            effect.notes.add(contrast.isTestable() ? EffectNote.SCORE_DETERMINED : EffectNote.FEW_FOR_R);
            return;
        }
        double sd = pooledSd(effect);
        effect.difference = fitted.fit.estimate(contrast.direction);
        double d = effect.difference / sd;
        effect.effect = TestedEffect.untested(d);
        double[] errors = contrast.errors(fitted.fit);
        double variance = dot(errors, errors);
        if (effect.allowsRobustTest(contrast, fitted.fit, variance)) {
            double[] squares = fitted.errorsOfPooledVariance(group, effect.own, effect.reference);
            EffectError error = EffectError.robust(
                    d,
                    weight(effect),
                    EffectError.byCluster(contrast, errors, 1 / sd, squares, d, effect.clusters.cardinality()));
            effect.error = error;
            effect.differenceLimits =
                    Interval.around(effect.difference, confidence.t(error.df()) * Math.sqrt(variance));
            effect.effect =
                    TestedEffect.of(d, error.limits(confidence), effect.difference / Math.sqrt(variance), error.df());
        }
    }
}
