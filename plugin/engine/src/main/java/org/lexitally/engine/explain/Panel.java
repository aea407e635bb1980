package org.lexitally.engine.explain;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.scoring.Scorer;
import org.lexitally.engine.statistics.Icc;
import org.lexitally.engine.statistics.IccForm;
import org.lexitally.engine.statistics.MeanSquares;

/**
 * One category's percentages, in the languages that have it and on the targets that all of them have. The targets are
 * dealt into two halves.
 */
final class Panel {
    static final int FEWEST_TARGETS = 20;
    private static final int WC = 0;
    /** The jackknife leaves out one of this many groups of targets at a time. */
    private static final int GROUPS = 20;

    final int column;
    final String name;
    final int[] languages;
    final int[] targets;
    final int[][] halves;
    final double icc;

    /** By language and target, as are the percentages. */
    private final double[][] sums;

    private final double[][] words;
    private final double[][] percentages;
    private final double[] halfIccs;
    /** By half and the group left out. */
    private final double[][] partialIccs;

    /** The scores are counts by language, target and column. */
    Panel(Scorer.CategoryColumn category, double[][][] scores) {
        column = category.column();
        name = category.name();
        sums = column(scores, column);
        words = column(scores, WC);
        percentages = percentages(unchanged());
        languages = IntStream.range(0, scores.length)
                .filter(language -> DoubleStream.of(percentages[language]).anyMatch(Double::isFinite))
                .toArray();
        targets = complete(
                percentages,
                IntStream.range(0, languages.length == 0 ? 0 : scores[0].length).toArray());
        halves = new int[][] {pick(targets, i -> i % 2 == 0), pick(targets, i -> i % 2 == 1)};
        icc = icc(percentages, targets);
        halfIccs = new double[] {icc(percentages, halves[0]), icc(percentages, halves[1])};
        partialIccs = new double[][] {withoutEachGroup(percentages, 0), withoutEachGroup(percentages, 1)};
    }

    private static double[][] column(double[][][] scores, int column) {
        return Stream.of(scores)
                .map(own -> Stream.of(own).mapToDouble(row -> row[column]).toArray())
                .toArray(double[][]::new);
    }

    private static int[] pick(int[] from, IntPredicate position) {
        return IntStream.range(0, from.length)
                .filter(position)
                .map(i -> from[i])
                .toArray();
    }

    /** Why the category cannot be explained, or null. */
    @Nullable
    String obstacle() {
        if (languages.length < 2) {
            return "fewer than 2 languages have scores";
        }
        if (targets.length < FEWEST_TARGETS) {
            return "fewer than " + FEWEST_TARGETS + " targets have a text with words in every language";
        }
        return Double.isNaN(halfIccs[0] + halfIccs[1]) ? "too few targets differ in their scores" : null;
    }

    boolean has(int language) {
        return IntStream.of(languages).anyMatch(own -> own == language);
    }

    Change unchanged() {
        return new Change(sums.length, sums[0].length);
    }

    /** The percentages by language and target. */
    double[][] percentages() {
        return percentages;
    }

    double[][] percentages(Change change) {
        double[][] changed = new double[sums.length][sums[0].length];
        for (int language = 0; language < sums.length; language++) {
            for (int target = 0; target < sums[language].length; target++) {
                changed[language][target] = 100
                        * (sums[language][target] + change.sums[language][target])
                        / (words[language][target] + change.words[language][target]);
            }
        }
        return changed;
    }

    /** The ICC of other percentages, in this panel's languages and on its targets. */
    double icc(double[][] values) {
        return icc(values, targets);
    }

    double icc(int half) {
        return halfIccs[half];
    }

    double gain(double[][] changed, int half) {
        return icc(changed, halves[half]) - halfIccs[half];
    }

    /** In how many targets of a half the change adds or takes matches. */
    int touched(Change change, int half) {
        return (int) IntStream.of(halves[half])
                .filter(target -> IntStream.of(languages).anyMatch(language -> change.sums[language][target] != 0))
                .count();
    }

    /** The standard error of that gain, by the jackknife over groups of targets. */
    double error(double[][] changed, int half) {
        double[] after = withoutEachGroup(changed, half);
        int groups = after.length;
        double[] gains = IntStream.range(0, groups)
                .mapToDouble(group -> after[group] - partialIccs[half][group])
                .toArray();
        double mean = DoubleStream.of(gains).sum() / groups;
        return Math.sqrt(DoubleStream.of(gains)
                        .map(gain -> (gain - mean) * (gain - mean))
                        .sum()
                * (groups - 1)
                / groups);
    }

    private double[] withoutEachGroup(double[][] values, int half) {
        int groups = Math.min(GROUPS, halves[half].length);
        return IntStream.range(0, groups)
                .mapToDouble(group -> icc(values, pick(halves[half], i -> i % groups != group)))
                .toArray();
    }

    private int[] complete(double[][] values, int[] among) {
        int[] kept = new int[among.length];
        int count = 0;
        for (int target : among) {
            double total = 0;
            for (int language : languages) {
                total += values[language][target];
            }
            kept[count] = target;
            count += Double.isFinite(total) ? 1 : 0;
        }
        return Arrays.copyOf(kept, count);
    }

    private double icc(double[][] values, int[] among) {
        int[] kept = complete(values, among);
        if (languages.length < 2 || kept.length < 2) {
            return Double.NaN;
        }
        double[][] ratings = new double[languages.length][kept.length];
        for (int rater = 0; rater < languages.length; rater++) {
            for (int i = 0; i < kept.length; i++) {
                ratings[rater][i] = values[languages[rater]][kept[i]];
            }
        }
        return Icc.estimate(IccForm.ICC_3_1, MeanSquares.of(ratings));
    }
}
