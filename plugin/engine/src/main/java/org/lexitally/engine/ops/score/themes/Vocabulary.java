package org.lexitally.engine.ops.score.themes;

import static org.lexitally.engine.ops.score.themes.MeaningExtractor.MIN_PERCENT;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.WORDS;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.ops.score.themes.WordCounter.Word;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.engine.text.TextSplitter;

/** The words that are analysed, each of which is present or absent in a text. */
final class Vocabulary {
    /** Memory grows with the square of this, and the time for the components with its cube. */
    static final int MOST_WORDS = 1000;

    /** Rarer words correlate strongly by mere chance. */
    private static final int FEWEST_TEXTS = 5;

    private static final int FEWEST_WORDS = 3;

    /** Five cases for each variable is a usual minimum in factor analysis. */
    private static final int TEXTS_PER_WORD = 5;

    private static final int FEWEST_BY_DEFAULT = 10;
    private static final int MOST_BY_DEFAULT = 200;

    /**
     * What a text has.
     *
     * @param present the places in {@link #words} of those that occur
     * @param length the number of all its words
     */
    record Text(BitSet present, int length) {}

    final List<Word> words;
    final long texts;

    private final AnalysedTexts corpus;
    private final Map<String, Integer> placeOfForm = new HashMap<>();

    Vocabulary(WordCounter counter, AnalysedTexts corpus, Settings settings) {
        this.corpus = corpus;
        texts = corpus.texts();
        long ofPercent = BigDecimal.valueOf(settings.get(MIN_PERCENT))
                .multiply(BigDecimal.valueOf(texts, 2))
                .setScale(0, RoundingMode.CEILING)
                .longValue();
        long fewest = Math.max(FEWEST_TEXTS, ofPercent);
        // A word in every text has no variance, and so no correlations.
        List<Word> common = counter.words(fewest, texts - 1);
        if (common.size() < FEWEST_WORDS) {
            boolean byPercent = counter.words(FEWEST_TEXTS, texts - 1).size() >= FEWEST_WORDS;
            throw new InputException(
                    "Themes need " + FEWEST_WORDS + " content words that are each in at least " + fewest
                            + " texts, and not in all. The column \"" + corpus.textColumn + "\" has "
                            + Counted.of(texts, "text") + " with " + Counted.of(common.size(), "such word") + ". "
                            + (byPercent
                                    ? "Lower the minimum percentage."
                                    : "Check that it is the column of the texts. Cut a few long texts into segments"
                                            + " first."),
                    byPercent ? MIN_PERCENT : TextSettings.TEXT_COLUMN);
        }
        int asked = settings.get(WORDS);
        if (asked > 0 && asked < FEWEST_WORDS) {
            throw new InputException("Themes need at least " + FEWEST_WORDS + " words, and not " + asked + ".", WORDS);
        }
        long usual = Math.max(FEWEST_BY_DEFAULT, Math.min(MOST_BY_DEFAULT, texts / TEXTS_PER_WORD));
        words = common.stream().limit(asked > 0 ? asked : usual).toList();
        for (int place = 0; place < words.size(); place++) {
            for (String form : words.get(place).forms()) {
                placeOfForm.put(form, place);
            }
        }
    }

    /** Reads a text, from a splitter on its first word. */
    Text in(TextSplitter splitter) {
        var present = new BitSet(words.size());
        int length = 0;
        do {
            length++;
            Integer place = placeOfForm.get(splitter.folded());
            if (place != null) {
                present.set(place);
            }
        } while (splitter.nextWord());
        return new Text(present, length);
    }

    /** The share of the texts that have the word. */
    double mean(int word) {
        return (double) words.get(word).texts() / texts;
    }

    double sd(int word) {
        return Math.sqrt(mean(word) * (1 - mean(word)) * texts / (texts - 1));
    }

    /** Pearson's correlations of the words' presence, from the number of texts that have each pair. */
    DMatrixRMaj correlations(Table table) {
        int size = words.size();
        var matrix = new DMatrixRMaj(size, size);
        table.read(row -> corpus.read(row, splitter -> {
            int[] present = in(splitter).present().stream().toArray();
            for (int i = 0; i < present.length; i++) {
                for (int j = 0; j < i; j++) {
                    matrix.data[present[i] * size + present[j]]++;
                }
            }
        }));
        for (int i = 0; i < size; i++) {
            matrix.set(i, i, 1);
            for (int j = 0; j < i; j++) {
                double covariance = (matrix.get(i, j) - texts * mean(i) * mean(j)) / (texts - 1);
                matrix.set(i, j, covariance / (sd(i) * sd(j)));
                matrix.set(j, i, matrix.get(i, j));
            }
        }
        return matrix;
    }
}
