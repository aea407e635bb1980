package org.lexitally.engine.ops.score.themes;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.math.Eigenvectors;
import org.lexitally.engine.ops.score.themes.WordCounter.Word;

/**
 * The rotated principal components of the words. As in R's {@code psych::principal}, the one that explains most comes
 * first, and each has the sign that makes the sum of its loadings positive.
 */
final class Themes {
    static final int MOST = 200;

    /** The 95th percentile of the Tracy-Widom distribution for real matrices. */
    private static final double TRACY_WIDOM_95 = 0.9793;

    final Vocabulary vocabulary;
    final int count;

    /** Of all components before rotation, the largest first. */
    final double[] eigenvalues;

    /** The eigenvalue that parallel analysis asks of a theme. */
    final double chanceLimit;

    /** How many components exceed it. */
    final int aboveChance;

    /** A row for each word, and a column for each theme. */
    private final DMatrixRMaj loadings;

    private final double[] variances;

    /** What each word adds to a text's scores by being present. */
    private final DMatrixRMaj gains;

    /** The scores of a text that has none of the words. */
    private final double[] baseline;

    /** With {@code asked} at 0, parallel analysis decides the number. */
    Themes(Vocabulary vocabulary, DMatrixRMaj correlations, int asked) {
        this.vocabulary = vocabulary;
        eigenvalues = Eigenvectors.values(correlations);
        chanceLimit = chanceLimit(vocabulary.texts, eigenvalues.length);
        aboveChance = (int)
                Arrays.stream(eigenvalues).filter(value -> value > chanceLimit).count();
        count = asked > 0 ? asked : Math.min(aboveChance, MOST);
        if (count == 0) {
            throw new InputException(
                    "Parallel analysis finds no theme: the " + eigenvalues.length + " words occur together in the "
                            + Counted.of(vocabulary.texts, "text") + " no more than by chance. Use more texts, or give"
                            + " a number of themes to see the strongest anyway.",
                    MeaningExtractor.THEMES);
        }
        Cancel.check();
        DMatrixRMaj vectors = Eigenvectors.leading(correlations, count, false);
        if (vectors.numCols < count) {
            throw new InputException(
                    "The " + eigenvalues.length + " words allow at most " + Counted.of(vectors.numCols, "theme")
                            + " in these texts, and not " + count + ". Ask for fewer.",
                    MeaningExtractor.THEMES);
        }
        DMatrixRMaj unrotated = vectors.copy();
        CommonOps_DDRM.multCols(
                unrotated, Arrays.stream(eigenvalues).map(Math::sqrt).toArray());
        loadings = orderedAndSigned(Varimax.rotate(unrotated));
        variances = Varimax.sumsOfSquares(loadings);

        // The weights of standardized words are R⁻¹L. As VΛ⁻¹VᵀL they also exist where R has no inverse.
        DMatrixRMaj inComponents = CommonOps_DDRM.multTransA(vectors, loadings, null);
        CommonOps_DDRM.divideRows(eigenvalues, inComponents);
        gains = CommonOps_DDRM.mult(vectors, inComponents, null);
        baseline = new double[count];
        for (int word = 0; word < gains.numRows; word++) {
            for (int theme = 0; theme < count; theme++) {
                gains.set(word, theme, gains.get(word, theme) / vocabulary.sd(word));
                baseline[theme] -= vocabulary.mean(word) * gains.get(word, theme);
            }
        }
    }

    /**
     * Parallel analysis without simulation: the value that the largest eigenvalue of unrelated variables exceeds in 5%
     * of samples, by the approximation of Johnstone (2001).
     */
    static double chanceLimit(long texts, int words) {
        double rootOfTexts = Math.sqrt(texts - 1.0);
        double rootOfWords = Math.sqrt(words);
        double sum = rootOfTexts + rootOfWords;
        return (sum * sum + TRACY_WIDOM_95 * sum * Math.cbrt(1 / rootOfTexts + 1 / rootOfWords)) / (texts - 1);
    }

    private static DMatrixRMaj orderedAndSigned(DMatrixRMaj rotated) {
        double[] squares = Varimax.sumsOfSquares(rotated);
        List<Integer> order = IntStream.range(0, rotated.numCols)
                .boxed()
                .sorted(Comparator.comparingDouble(column -> -squares[column]))
                .toList();
        var result = new DMatrixRMaj(rotated.numRows, rotated.numCols);
        for (int theme = 0; theme < order.size(); theme++) {
            DMatrixRMaj column = CommonOps_DDRM.extractColumn(rotated, order.get(theme), null);
            CommonOps_DDRM.scale(CommonOps_DDRM.elementSum(column) < 0 ? -1 : 1, column);
            CommonOps_DDRM.insert(column, result, 0, theme);
        }
        return result;
    }

    static String name(int theme) {
        return "Theme " + (theme + 1);
    }

    /** A word's correlation with a theme. */
    record Loading(int theme, Word word, double value) {}

    /** Of all words, the highest first. */
    List<Loading> loadings(int theme) {
        return IntStream.range(0, loadings.numRows)
                .mapToObj(word -> new Loading(theme, vocabulary.words.get(word), loadings.get(word, theme)))
                .sorted(Comparator.comparingDouble(loading -> -loading.value))
                .toList();
    }

    /** Those that are at least so far from 0. */
    List<Loading> loadings(int theme, double least) {
        return loadings(theme).stream()
                .filter(loading -> Math.abs(loading.value) >= least)
                .toList();
    }

    /** The percentage of the words' variance that a theme explains. */
    double percent(int theme) {
        return 100 * variances[theme] / eigenvalues.length;
    }

    /** The scores of a text with these words. Over the corpus, each has a mean of 0 and an SD of 1. */
    double[] scores(BitSet present) {
        double[] scores = baseline.clone();
        for (int word = present.nextSetBit(0); word >= 0; word = present.nextSetBit(word + 1)) {
            for (int theme = 0; theme < count; theme++) {
                scores[theme] += gains.unsafe_get(word, theme);
            }
        }
        return scores;
    }
}
