package org.lexitally.engine.ops.score.sentiment;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.TableWriter.RowBuilder;
import org.lexitally.engine.internal.scoretable.Measure;
import org.lexitally.engine.internal.text.TextRules;

/**
 * Counts a text's sentiment, and makes cells of the counts. The counts of a whole text are raw sums, so that texts are
 * pooled before any division or bounding. Those for the average over sentences are the sums of the sentences' scores.
 */
final class SentimentCells implements Measure {
    private static final int MATCHES = WORDS + 1;
    private static final int SENTIMENT = 2;

    /** The positive part stands between the sentiment and this. */
    private static final int NEGATIVE = 4;

    private static final int WHOLE = 5;

    /** How many sentences have a score. */
    private static final int SENTENCES = 6;

    /** VADER's authors call a compound nearer to 0 than this neutral. */
    private static final double VADER_NEUTRAL = 0.05;

    private final Analyzer analyzer;
    private final SentimentScore score;
    private final double alpha;
    private final boolean bySentence;
    private final double neutralBelow;
    private final LongAdder emptyMeans;

    private final Map<TextRules, SentenceCutter> splitters = new HashMap<>();
    private final Analyzer.Sums sums = new Analyzer.Sums();

    /** The empty means are counted over the whole run, for its warning. */
    SentimentCells(Analyzer analyzer, Settings settings, SentimentScore score, LongAdder emptyMeans) {
        this.analyzer = analyzer;
        this.score = score;
        alpha = settings.get(SentimentScorer.ALPHA);
        bySentence = settings.get(SentimentScorer.BY_SENTENCE);
        neutralBelow = settings.get(SentimentScorer.METHOD) == SentimentMethod.VADER ? VADER_NEUTRAL : 1e-12;
        this.emptyMeans = emptyMeans;
    }

    static Columns columns(SentimentScore score) {
        String sides = (score == SentimentScore.BOUNDED ? SentimentScore.SUM : score).toString();
        return Columns.of(
                column(ScoreInfo.Kind.CATEGORY, "Sentiment", score.toString(), ColumnType.NUMBER),
                column(ScoreInfo.Kind.CATEGORY, "Positive", sides, ColumnType.NUMBER),
                column(ScoreInfo.Kind.CATEGORY, "Negative", sides, ColumnType.NUMBER),
                column(ScoreInfo.Kind.DESCRIPTOR, "Matches", "count", ColumnType.INTEGER),
                column(ScoreInfo.Kind.DESCRIPTOR, "Words", "count", ColumnType.INTEGER),
                column(ScoreInfo.Kind.LABEL, "Sentiment Label", "label", ColumnType.TEXT));
    }

    private static Column column(ScoreInfo.Kind kind, String name, String unit, ColumnType type) {
        return new ScoreInfo(kind, name, "", unit, Methods.UNKNOWN).column(type);
    }

    @Override
    public double @Nullable [] count(String text, String language) {
        if (!analyzer.open(language)) {
            return null;
        }
        if (!bySentence) {
            return read(text);
        }
        double[] counts = new double[SENTENCES + 1];
        splitters.computeIfAbsent(analyzer.rules(language), SentenceCutter::new).cut(text, piece -> add(piece, counts));
        // An empty text is no sentence, and must not draw the mean of its group towards 0.
        counts[SENTENCES] = counts[WORDS] + counts[MATCHES] == 0 ? 0 : counts[SENTENCES];
        return counts;
    }

    private double[] read(String text) {
        analyzer.read(text, sums);
        return new double[] {sums.words, sums.matches, sums.total, sums.positive, sums.negative, sums.whole};
    }

    /** Adds one sentence. One with nothing to divide by stays out of the mean. */
    private void add(String sentence, double[] counts) {
        double[] own = read(sentence);
        counts[WORDS] += own[WORDS];
        counts[MATCHES] += own[MATCHES];
        if (divisor(own) > 0) {
            counts[SENTENCES]++;
            for (int place = SENTIMENT; place <= NEGATIVE; place++) {
                counts[place] += ofSums(own, place);
            }
        }
    }

    private double divisor(double[] counts) {
        return score == SentimentScore.PER_MATCH
                ? counts[MATCHES]
                : score == SentimentScore.PER_WORD ? counts[WORDS] : 1;
    }

    /** The sentiment or one of its parts, from raw sums. */
    private double ofSums(double[] counts, int place) {
        double sum = counts[place];
        if (place != SENTIMENT) {
            return sum / Math.max(1, counts[WHOLE]) / divisor(counts);
        }
        return score == SentimentScore.BOUNDED ? sum / Math.sqrt(sum * sum + alpha) : sum / divisor(counts);
    }

    private double value(double[] counts, int place) {
        return bySentence ? counts[place] / Math.max(1, counts[SENTENCES]) : ofSums(counts, place);
    }

    @Override
    public void put(double @Nullable [] counts, boolean tooShort, RowBuilder row) {
        boolean known = counts != null && !tooShort && divisor(counts) > 0;
        for (int place = SENTIMENT; place <= NEGATIVE; place++) {
            row.number(counts != null && known ? value(counts, place) : Double.NaN);
        }
        if (counts == null) {
            row.numbers(Double.NaN, Double.NaN).text(null);
            return;
        }
        if (!known && !tooShort) {
            emptyMeans.increment();
        }
        boolean labelled = known || (!tooShort && counts[MATCHES] == 0);
        row.number(counts[MATCHES])
                .number(counts[WORDS])
                .text(labelled ? label(known ? value(counts, SENTIMENT) : 0) : null);
    }

    private String label(double sentiment) {
        return sentiment >= neutralBelow ? "positive" : sentiment <= -neutralBelow ? "negative" : "neutral";
    }
}
