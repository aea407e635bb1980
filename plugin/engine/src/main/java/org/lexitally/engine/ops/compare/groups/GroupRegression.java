package org.lexitally.engine.ops.compare.groups;

import static org.lexitally.engine.internal.math.DenseVectors.dot;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.math.Moments;

/** The regression of scores on covariates and the group, on the rows of the groups that have two clusters or more. */
final class GroupRegression {
    private final int[] rows;
    private final Predictor groups;
    private final LinearModel model;

    /** Each group's difference from the reference. There are none where the covariates determine any group. */
    private final Map<Integer, RobustContrast> contrasts = new HashMap<>();

    /** Orthonormal contrasts that together say whether any groups differ. */
    private final List<RobustContrast> joint;

    private final double jointDf;

    GroupRegression(ComparedRows table, int[] candidates, List<Predictor> covariates) {
        int[] usable = usable(clustersByGroup(table, candidates));
        rows = IntStream.of(candidates)
                .filter(row -> Arrays.binarySearch(usable, table.compared.level(row)) >= 0)
                .toArray();
        groups = table.compared.at(rows);
        model = new LinearModel(
                rows.length,
                Stream.concat(covariates.stream().map(covariate -> covariate.at(rows)), Stream.of(groups))
                        .toList());
        boolean estimable =
                model.addedByLast().size() == usable.length - 1 && Arrays.binarySearch(usable, table.reference()) >= 0;
        int[] others = IntStream.of(usable)
                .filter(group -> estimable && group != table.reference())
                .toArray();
        List<RobustContrast> all = RobustContrast.of(
                model,
                new Clusters(rows, table.clusterOfRow),
                Stream.concat(
                                IntStream.of(others).mapToObj(model::coefficient),
                                table.groups.size() > 2 ? model.addedByLast().stream() : Stream.empty())
                        .toList());
        IntStream.range(0, others.length).forEach(i -> contrasts.put(others[i], all.get(i)));
        joint = all.subList(others.length, all.size());
        jointDf = joint.stream().allMatch(RobustContrast::isTestable) ? RobustContrast.jointDf(joint) : Double.NaN;
    }

    /** For each group, the ids of the clusters that its rows among these are in. */
    static BitSet[] clustersByGroup(ComparedRows table, int[] rows) {
        BitSet[] clusters = new BitSet[table.groups.size()];
        Arrays.setAll(clusters, group -> new BitSet());
        IntStream.of(rows).forEach(row -> clusters[table.compared.level(row)].set(table.clusterOfRow[row]));
        return clusters;
    }

    /** The groups with at least two clusters, in ascending order. */
    static int[] usable(BitSet[] clustersByGroup) {
        return IntStream.range(0, clustersByGroup.length)
                .filter(group -> clustersByGroup[group].cardinality() > 1)
                .toArray();
    }

    /** From the scores by row of the whole table. */
    Fitted fit(double[] scores) {
        return new Fitted(Predictor.pick(scores, rows));
    }

    /** The regression of one score. */
    final class Fitted {
        final LinearModel.Fit fit;
        private final double[] scores;

        private Fitted(double[] scores) {
            this.scores = scores;
            fit = model.fit(scores);
        }

        @Nullable
        RobustContrast contrast(int group) {
            return contrasts.get(group);
        }

        JointTest overall() {
            List<double[]> errors =
                    joint.stream().map(contrast -> contrast.errors(fit)).toList();
            double[][] covariances = errors.stream()
                    .map(one -> errors.stream()
                            .mapToDouble(other -> dot(one, other))
                            .toArray())
                    .toArray(double[][]::new);
            if (fit.total() == 0 || IntStream.range(0, joint.size()).anyMatch(i -> fit.isRounding(covariances[i][i]))) {
                return JointTest.MISSING;
            }
            return JointTest.hotelling(
                    joint.stream()
                            .mapToDouble(contrast -> fit.estimate(contrast.direction))
                            .toArray(),
                    covariances,
                    jointDf);
        }

        /** For each cluster, its share of the two groups' sum of squares less its share of their rows. */
        double[] errorsOfPooledVariance(int group, Moments own, Moments reference) {
            double squares = own.squares() + reference.squares();
            double rowShare = 1.0 / (own.count() + reference.count());
            return Objects.requireNonNull(contrast(group)).clusters.sums(row -> {
                int level = groups.level(row);
                if (level != group && level != groups.baseline()) {
                    return 0;
                }
                double deviation = (level == group ? own : reference).deviation(scores[row]);
                return deviation * deviation / squares - rowShare;
            });
        }
    }
}
