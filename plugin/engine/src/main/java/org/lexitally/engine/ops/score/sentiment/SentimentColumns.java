package org.lexitally.engine.ops.score.sentiment;

import java.util.Objects;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.internal.match.ScorerMethods;

/** What the sentiment scorer's columns say of themselves. */
final class SentimentColumns {
    private SentimentColumns() {}

    static Columns of(SentimentScore score) {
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

    static ScorerMethods methods(SentimentScorer.Options options) {
        SentimentScorer.Summary summary = options.summary();
        Polarity polarity = options.polarity();
        var methods = new ScorerMethods(options.text(), options.profile(), options.stopWords())
                .add("method", options.method())
                .add("score", summary.score())
                .add("by sentence", summary.bySentence() ? "yes" : "no")
                .add("positive category", polarity.positive().isBlank() ? "by name" : polarity.positive())
                .add("negative category", polarity.negative().isBlank() ? "by name" : polarity.negative())
                .add("neutral point", Objects.requireNonNullElse(polarity.neutral(), 0.0))
                .add("neutral band", polarity.band());
        if (summary.score() == SentimentScore.BOUNDED) {
            methods.add("alpha", summary.alpha());
        }
        if (options.method() == SentimentMethod.NEGATION) {
            Factors factors = options.factors();
            methods.add(options.cues())
                    .add("negated positive", factors.negatedPositive())
                    .add("negated negative", factors.negatedNegative())
                    .add("modal factor", factors.modal())
                    .add("question factor", factors.question())
                    .add("contrast factor", factors.contrast());
        }
        return methods;
    }
}
