package org.lexitally.engine.ops.dictionary.explain;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.math.MeanSquares;
import org.lexitally.engine.internal.parallel.ParallelCorpus;

/**
 * One category's percentages, in the languages that have it and on the targets that all of them have. The targets are
 * split into two halves. A language or a target is its index in the {@link ParallelCorpus}.
 */
final class CategoryScores {
    static final int FEWEST_TARGETS = 20;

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

    /** The scores are counts by language, target and column. */
    CategoryScores(Scorer.CategoryColumn category, double[][][] scores) {
        column = category.column();
        name = category.name();
        sums = column(scores, column);
        words = column(scores, ScoreChange.WC);
        percentages = percentages(new ScoreChange(0));
        languages = IntStream.range(0, scores.length)
                .filter(language -> DoubleStream.of(percentages[language]).anyMatch(Double::isFinite))
                .toArray();
        targets = complete(
                percentages,
                IntStream.range(0, languages.length == 0 ? 0 : scores[0].length).toArray());
        halves = new int[][] {pick(i -> i % 2 == 0), pick(i -> i % 2 == 1)};
        icc = icc(percentages, targets);
        halfIccs = new double[] {icc(percentages, halves[0]), icc(percentages, halves[1])};
    }

    private static double[][] column(double[][][] scores, int column) {
        return Stream.of(scores)
                .map(own -> Stream.of(own).mapToDouble(row -> row[column]).toArray())
                .toArray(double[][]::new);
    }

    /** The targets whose positions in {@link #targets} pass the test. */
    int[] pick(IntPredicate position) {
        return IntStream.range(0, targets.length)
                .filter(position)
                .map(i -> targets[i])
                .toArray();
    }

    /** Why the category cannot be explained, or null. */
    @Nullable
    String whyUnexplained() {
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

    /** The percentages by language and target. */
    double[][] percentages() {
        return percentages;
    }

    /** The same after all these changes. */
    double[][] percentages(ScoreChange... changes) {
        double[][] changed = new double[sums.length][];
        for (int language = 0; language < sums.length; language++) {
            double[] own = after(changes, column, language, sums[language]);
            double[] counts = after(changes, ScoreChange.WC, language, words[language]);
            Arrays.setAll(own, target -> 100 * own[target] / counts[target]);
            changed[language] = own;
        }
        return changed;
    }

    private static double[] after(ScoreChange[] changes, int column, int language, double[] before) {
        double[] values = before.clone();
        for (ScoreChange change : changes) {
            double[] steps = change.of(column).get(language);
            if (steps != null) {
                ScoreChange.add(steps, values);
            }
        }
        return values;
    }

    /** The ICC of other percentages, in this panel's languages and on its targets. */
    double icc(double[][] values) {
        return icc(values, targets);
    }

    double halfIcc(int half) {
        return halfIccs[half];
    }

    double gain(double[][] changed, int half) {
        return icc(changed, halves[half]) - halfIccs[half];
    }

    /** In how many targets of a half the change adds or removes matches. */
    int changedTargets(ScoreChange change, int half) {
        return (int) IntStream.of(halves[half])
                .filter(target -> change.of(column).values().stream().anyMatch(steps -> steps[target] != 0))
                .count();
    }

    /** Pearson's r of one language's values with the sum of the others', or 0 where either does not vary. */
    double correlation(int language, double[][] values, int[] among) {
        int[] kept = complete(values, among);
        double[] own = new double[kept.length];
        double[] others = new double[kept.length];
        for (int rater : languages) {
            for (int i = 0; i < kept.length; i++) {
                (rater == language ? own : others)[i] += values[rater][kept[i]];
            }
        }
        double spread = Math.sqrt(products(own, own) * products(others, others));
        return spread > 0 ? products(own, others) / spread : 0;
    }

    /** The sum of the products of deviations. Values are taken relative to the first, so equal ones give exactly 0. */
    private static double products(double[] a, double[] b) {
        double sumOfA = 0;
        double sumOfB = 0;
        double products = 0;
        for (int i = 0; i < a.length; i++) {
            sumOfA += a[i] - a[0];
            sumOfB += b[i] - b[0];
            products += (a[i] - a[0]) * (b[i] - b[0]);
        }
        return products - sumOfA * sumOfB / a.length;
    }

    /** Those of the targets that have a value in every language. */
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

    double icc(double[][] values, int[] among) {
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
        return MeanSquares.of(ratings).consistency();
    }
}
