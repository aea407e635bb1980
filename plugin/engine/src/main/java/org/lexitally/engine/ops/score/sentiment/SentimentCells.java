package org.lexitally.engine.ops.score.sentiment;

import java.util.Arrays;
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
import org.lexitally.engine.internal.match.ScoreTable;
import org.lexitally.engine.internal.text.TextRules;

/** Makes a text's cells of the sums that an analyzer finds in it, or in each of its sentences. For one thread. */
final class SentimentCells implements ScoreTable.Worker {
    private static final int SENTIMENT = 0;
    private static final int POSITIVE = 1;
    private static final int NEGATIVE = 2;
    private static final int MATCHES = 3;
    private static final int WORDS = 4;

    /** VADER's authors call a compound nearer to 0 than this neutral. */
    private static final double VADER_NEUTRAL = 0.05;

    private final Analyzer analyzer;
    private final SentimentScore score;
    private final double alpha;
    private final boolean bySentence;
    private final double neutralBelow;
    private final LongAdder missingTexts;
    private final LongAdder emptyMeans;

    private final Map<TextRules, SentenceCutter> splitters = new HashMap<>();
    private final Analyzer.Sums sums = new Analyzer.Sums();
    private final double[] numbers = new double[WORDS + 1];
    private int pieces;

    /** The counts are those of the whole run, for its warnings. */
    SentimentCells(
            Analyzer analyzer, Settings settings, SentimentScore score, LongAdder missingTexts, LongAdder emptyMeans) {
        this.analyzer = analyzer;
        this.score = score;
        alpha = settings.get(SentimentScorer.ALPHA);
        bySentence = settings.get(SentimentScorer.BY_SENTENCE);
        neutralBelow = settings.get(SentimentScorer.METHOD) == SentimentMethod.VADER ? VADER_NEUTRAL : 1e-12;
        this.missingTexts = missingTexts;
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
    public RowBuilder score(@Nullable String text, String language, RowBuilder row) {
        if (text == null || !analyzer.open(language)) {
            missingTexts.add(text == null ? 1 : 0);
            Arrays.fill(numbers, Double.NaN);
            return row.numbers(numbers).text(null);
        }
        Arrays.fill(numbers, 0);
        pieces = 0;
        if (bySentence) {
            splitters
                    .computeIfAbsent(analyzer.rules(language), SentenceCutter::new)
                    .cut(text, this::add);
        } else {
            add(text);
        }
        for (int column = SENTIMENT; column <= NEGATIVE && pieces != 1; column++) {
            numbers[column] /= pieces;
        }
        if (pieces == 0) {
            emptyMeans.increment();
        }
        return row.numbers(numbers).text(label());
    }

    /** Adds the whole text or one sentence. One with nothing to divide by stays out of the mean. */
    private void add(String piece) {
        analyzer.read(piece, sums);
        numbers[MATCHES] += sums.matches;
        numbers[WORDS] += sums.words;
        int divisor =
                score == SentimentScore.PER_MATCH ? sums.matches : score == SentimentScore.PER_WORD ? sums.words : 1;
        if (divisor > 0) {
            pieces++;
            numbers[SENTIMENT] += score == SentimentScore.BOUNDED
                    ? sums.total / Math.sqrt(sums.total * sums.total + alpha)
                    : sums.total / divisor;
            numbers[POSITIVE] += sums.positive / divisor;
            numbers[NEGATIVE] += sums.negative / divisor;
        }
    }

    private @Nullable String label() {
        double sentiment = numbers[SENTIMENT];
        if (Double.isNaN(sentiment) && numbers[MATCHES] > 0) {
            return null;
        }
        return sentiment >= neutralBelow ? "positive" : sentiment <= -neutralBelow ? "negative" : "neutral";
    }
}
