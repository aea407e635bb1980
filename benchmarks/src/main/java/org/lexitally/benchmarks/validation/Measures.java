package org.lexitally.benchmarks.validation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.score.sentiment.SentimentScore;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import org.lexitally.engine.scoring.CompiledDictionary;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.TextScores;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.TextSettings;

/** The scorer's columns for some texts, and the statistics that compare such columns. */
public record Measures(Map<String, double[]> columns) {

    static Measures score(Evidence.Texts texts, Dictionary dictionary, Unit unit) {
        var compiled = CompiledDictionary.of(dictionary, Settings.DEFAULTS.with(ScoringSettings.UNIT, unit));
        List<TextScores> rows = texts.texts().stream()
                .map(text -> compiled.score(text, texts.language()))
                .toList();
        Map<String, double[]> columns = new LinkedHashMap<>();
        for (String name : compiled.names()) {
            columns.put(name, rows.stream().mapToDouble(row -> row.get(name)).toArray());
        }
        return new Measures(columns);
    }

    /** Sentiment Scorer's scores, with negation. */
    static double[] sentiment(Evidence.Texts texts, Dictionary dictionary, SentimentScore score) {
        var table = new MemoryTable(Columns.of(Column.text("text")));
        texts.texts().forEach(table::add);
        MemoryTable scores = Run.of(SentimentScorer.OPERATION)
                .with(TextSettings.TEXTS, table)
                .with(DictionaryTable.INPUT, DictionaryTable.of(dictionary))
                .with(TextSettings.LANGUAGE, texts.language())
                .with(SentimentScorer.SCORE, score)
                .execute(SentimentScorer.SCORES)
                .table(SentimentScorer.SCORES);
        int column = scores.columns().find("Sentiment").orElseThrow();
        return scores.rows().stream().mapToDouble(row -> row.number(column)).toArray();
    }

    /** The chance that a text with the label 1 scores above one with 0, where a tie counts half. */
    static double auc(double[] scores, double[] labels) {
        double[] with = IntStream.range(0, labels.length)
                .filter(i -> labels[i] > 0)
                .mapToDouble(i -> scores[i])
                .toArray();
        double wins = IntStream.range(0, labels.length)
                .filter(i -> labels[i] == 0)
                .mapToDouble(i -> DoubleStream.of(with)
                        .map(score -> (Math.signum(score - scores[i]) + 1) / 2)
                        .sum())
                .sum();
        return wins / with.length / (labels.length - with.length);
    }

    double[] get(String column) {
        return Objects.requireNonNull(columns.get(column), column);
    }

    /** ICC(3,1), with one array of scores for each rater. It is missing where no text has a match, and leaves out a rater with no scores. */
    static double icc(List<double[]> all) {
        List<double[]> raters = all.stream()
                .filter(scores -> !DoubleStream.of(scores).allMatch(Double::isNaN))
                .toList();
        if (raters.size() < 2) {
            return Double.NaN;
        }
        return first(agreement(raters).table(Agreement.COEFFICIENTS), "ICC");
    }

    public static double pearson(double[] first, double[] second) {
        if (DoubleStream.of(second).allMatch(Double::isNaN)) {
            return Double.NaN;
        }
        return first(agreement(List.of(first, second)).table(Agreement.PAIRS), "r");
    }

    private static Run.Result agreement(List<double[]> raters) {
        var table = new MemoryTable(Columns.of(Column.text("target"), Column.text("rater"), Column.number("score")));
        for (int rater = 0; rater < raters.size(); rater++) {
            for (int target = 0; target < raters.get(rater).length; target++) {
                table.add("text " + target, "rater " + rater, raters.get(rater)[target]);
            }
        }
        Run.Result result = Run.of(Agreement.OPERATION)
                .with(Agreement.SCORES, table)
                .with(StatisticsSettings.VARIABLES, List.of("score"))
                .execute(Agreement.COEFFICIENTS, Agreement.PAIRS);
        return result;
    }

    private static double first(MemoryTable table, String column) {
        return table.rows().get(0).number(table.columns().find(column).orElseThrow());
    }
}
