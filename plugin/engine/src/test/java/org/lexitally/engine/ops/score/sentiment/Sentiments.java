package org.lexitally.engine.ops.score.sentiment;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.text.TextSettings;

/** A run of the sentiment scorer, as a test looks at it. */
record Sentiments(List<double[]> rows, List<String> labels, List<String> warnings) {
    static final Columns INPUT = Columns.of(Column.text("text"), Column.text("language"));

    static Settings options(String language, SentimentMethod method) {
        return Settings.DEFAULTS.with(TextSettings.LANGUAGE, language).with(SentimentScorer.METHOD, method);
    }

    static Settings byColumn(SentimentMethod method) {
        return options("", method).with(TextSettings.LANGUAGE_COLUMN, "language");
    }

    /** A dictionary of one category, from rows such as {@code good|3}. */
    static Dictionary weights(String... rows) {
        return Typed.table(Stream.of(rows).map(row -> "score|" + row).toArray(String[]::new));
    }

    static Run run(Dictionary dictionary, Settings settings, String... texts) {
        var table = new MemoryTable(INPUT);
        for (String text : texts) {
            table.add(text, null);
        }
        return Run.of(SentimentScorer.OPERATION)
                .with(TextSettings.TEXTS, table)
                .with(DictionaryTable.INPUT, DictionaryTable.of(dictionary))
                .with(TextSettings.TEXT_COLUMN, "text")
                .with(settings);
    }

    static Sentiments of(Dictionary dictionary, Settings settings, String... texts) {
        return of(run(dictionary, settings, texts));
    }

    static Sentiments of(Dictionary dictionary, Settings settings, Table table, Workers workers) {
        return of(run(dictionary, settings).with(TextSettings.TEXTS, table).with(workers));
    }

    static Sentiments of(Run run) {
        Run.Result result = run.execute(SentimentScorer.SCORES);
        var judged = new Sentiments(new ArrayList<>(), new ArrayList<>(), result.warnings());
        for (Row row : result.table(SentimentScorer.SCORES).rows()) {
            judged.rows.add(IntStream.range(2, 7).mapToDouble(row::number).toArray());
            judged.labels.add(String.valueOf(row.text(7)));
        }
        return judged;
    }

    double[] sentiments() {
        return rows.stream().mapToDouble(row -> row[0]).toArray();
    }
}
