package org.lexitally.engine.ops.dictionary.check;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Counted;

/** Collects the findings, and gives them with the gravest first. */
final class Findings {
    static final Columns COLUMNS = new Columns(
            Stream.of("Severity", "Finding", "Language", "Dictionary", "Category", "Entry", "Detail", "Remedy")
                    .map(Column::text)
                    .toList());

    private final Map<Finding, List<Found>> found = new EnumMap<>(Finding.class);

    private record Found(Entry row, String detail, String remedy) {}

    void add(Finding kind, Entry row, String detail, String remedy) {
        found.computeIfAbsent(kind, key -> new ArrayList<>()).add(new Found(row, detail, remedy));
    }

    Table table() {
        var table = new MemoryTable(COLUMNS);
        found.forEach((kind, all) -> all.forEach(each -> {
            Entry row = each.row();
            table.add(
                    kind.severity,
                    kind.title,
                    row.language(),
                    row.dictionary().isEmpty() ? null : row.dictionary(),
                    row.category(),
                    row.text(),
                    each.detail(),
                    each.remedy());
        }));
        return table;
    }

    void report(Consumer<String> warnings) {
        long errors = found.entrySet().stream()
                .filter(kind -> kind.getKey().severity.equals("error"))
                .mapToLong(kind -> kind.getValue().size())
                .sum();
        if (errors > 0) {
            warnings.accept("The findings have " + Counted.of(errors, "error") + ".");
        }
    }
}
