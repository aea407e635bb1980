package org.lexitally.engine.ops.text.align;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.text.TextSettings;

/** What Alignment Check makes of a table whose reference rater is "ref". */
final class Checked {
    static final Columns COLUMNS = Columns.of(Column.integer("id"), Column.text("rater"), Column.text("text"));

    final List<double[]> measures = new ArrayList<>();
    final List<String> reasons = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    final MemoryTable report;

    Checked(MemoryTable table, int dimensions, Settings filters) {
        Run.Result result = check(table, dimensions, filters).execute();
        Map<String, Row> byId = new HashMap<>();
        result.table(AlignmentCheck.KEPT).read(row -> byId.put(row.id(), row));
        Map<String, String> reasonsById = new HashMap<>();
        result.table(AlignmentCheck.DROPPED).read(row -> {
            byId.put(row.id(), row);
            reasonsById.put(row.id(), row.text(6));
        });
        table.read(source -> {
            Row row = byId.get(source.id());
            measures.add(new double[] {row.number(3), row.number(4), row.number(5)});
            reasons.add(reasonsById.get(source.id()));
        });
        warnings.addAll(result.warnings());
        report = result.table(AlignmentCheck.FILTERS);
    }

    static Run check(Table table, int dimensions, Settings filters) {
        return Run.of(AlignmentCheck.OPERATION)
                .with(AlignmentCheck.TEXTS, table)
                .with(TextSettings.LANGUAGE, "en")
                .with(StatisticsSettings.REFERENCE, "ref")
                .with(AlignmentCheck.DIMENSIONS, dimensions)
                .with(filters);
    }

    static Settings limits(int fewestCharacters, int fewestWords, int mostWords, double leastSimilarity) {
        return Settings.DEFAULTS
                .with(AlignmentCheck.FEWEST_CHARACTERS, fewestCharacters)
                .with(AlignmentCheck.FEWEST_WORDS, fewestWords)
                .with(AlignmentCheck.MOST_WORDS, mostWords)
                .with(AlignmentCheck.LEAST_SIMILARITY, leastSimilarity);
    }

    /** From each target's reference and translation in turn. */
    static MemoryTable pairs(String... texts) {
        var table = new MemoryTable(COLUMNS);
        for (int i = 0; i < texts.length; i++) {
            table.add(i / 2, i % 2 == 0 ? "ref" : "mt", texts[i]);
        }
        return table;
    }

    /** Of the translations in a table of {@link #pairs}. */
    double[] similarities() {
        return IntStream.range(0, measures.size() / 2)
                .mapToDouble(pair -> measures.get(2 * pair + 1)[0])
                .toArray();
    }
}
