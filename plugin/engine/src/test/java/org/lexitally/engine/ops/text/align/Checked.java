package org.lexitally.engine.ops.text.align;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;

/** What Alignment Check makes of a table whose reference rater is "ref". */
final class Checked {
    static final Columns COLUMNS = Columns.of(Column.integer("id"), Column.text("rater"), Column.text("text"));

    final List<double[]> measures = new ArrayList<>();
    final List<String> reasons = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    final MemoryTable report;

    Checked(MemoryTable table, int dimensions, Filters filters) {
        AlignmentCheck.Result result =
                check(table.columns(), dimensions, filters).run(table, share -> {}, warnings::add);
        result.write(table, (row, values, reason) -> {
            measures.add(values);
            reasons.add(reason);
        });
        report = result.report();
    }

    static AlignmentCheck check(Columns columns, int dimensions, Filters filters) {
        return new AlignmentCheck(
                columns, new AlignmentCheck.Options("text", "en", "id", "rater", "ref", dimensions, filters));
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
