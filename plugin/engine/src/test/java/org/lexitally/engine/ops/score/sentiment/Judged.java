package org.lexitally.engine.ops.score.sentiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.text.TextInput;

/** A run of the sentiment scorer, as a test looks at it. */
record Judged(List<double[]> rows, List<String> labels, List<String> warnings) {
    static final Columns INPUT = Columns.of(Column.text("text"), Column.text("language"));
    static final TextInput.Options BY_COLUMN = new TextInput.Options("text", "language", "", false);

    static SentimentScorer.Options options(String language, SentimentMethod method) {
        return SentimentScorer.Options.of(new TextInput.Options("text", null, language, false), method);
    }

    /** A dictionary of one category, from rows such as {@code good|3}. */
    static Dictionary weights(String... rows) {
        return Typed.table(Stream.of(rows).map(row -> "score|" + row).toArray(String[]::new));
    }

    static Judged of(Dictionary dictionary, SentimentScorer.Options options, String... texts) {
        var table = new MemoryTable(INPUT);
        for (String text : texts) {
            table.add(text, null);
        }
        return of(dictionary, options, table, Workers.CALLER_ONLY);
    }

    static Judged of(Dictionary dictionary, SentimentScorer.Options options, Table table, Workers workers) {
        var scorer = new SentimentScorer(table.columns(), dictionary, options);
        var judged = new Judged(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        scorer.score(
                table, workers, (row, numbers, label) -> Map.entry(numbers.clone(), String.valueOf(label)), result -> {
                    judged.rows.add(result.getKey());
                    judged.labels.add(result.getValue());
                });
        scorer.report(judged.warnings::add);
        return judged;
    }

    double[] sentiments() {
        return rows.stream().mapToDouble(row -> row[0]).toArray();
    }
}
