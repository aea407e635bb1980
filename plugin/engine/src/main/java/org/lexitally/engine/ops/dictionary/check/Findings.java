package org.lexitally.engine.ops.dictionary.check;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.TableLayout;

/** Collects the findings, and gives them with the gravest first. A long list opens with a row for each kind. */
final class Findings {
    private static final String SUMMARY = "summary";

    /** A longer list cannot be taken in at a glance. */
    private static final int MOST_WITHOUT_SUMMARY = 100;

    static final TableLayout<Found> TABLE = new TableLayout<Found>()
            .text("Severity", each -> each.row == null ? SUMMARY : each.kind.severity)
            .text("Finding", each -> each.row == null ? SUMMARY : each.kind.title)
            .text("Language", each -> each.cell(Entry::language))
            .text("Dictionary", each -> each.cell(row -> row.dictionary().isEmpty() ? null : row.dictionary()))
            .text("Category", each -> each.cell(Entry::category))
            .text("Entry", each -> each.cell(Entry::text))
            .text("Detail", Found::detail)
            .text("Remedy", Found::remedy);

    private final Map<Finding, List<Found>> byKind = new EnumMap<>(Finding.class);

    /** @param row null in the summary */
    record Found(Finding kind, @Nullable Entry row, String detail, String remedy) {
        @Nullable
        Object cell(Function<Entry, @Nullable Object> ofRow) {
            return row == null ? null : ofRow.apply(row);
        }
    }

    void add(Finding kind, Entry row, String detail, String remedy) {
        byKind.computeIfAbsent(kind, first -> new ArrayList<>()).add(new Found(kind, row, detail, remedy));
    }

    Table table() {
        List<Found> rows = new ArrayList<>();
        if (byKind.values().stream().mapToInt(List::size).sum() > MOST_WITHOUT_SUMMARY) {
            byKind.forEach((kind, found) -> rows.add(summary(kind, found.size())));
        }
        byKind.values().forEach(rows::addAll);
        return TABLE.table(rows);
    }

    private static Found summary(Finding kind, int count) {
        return new Found(
                kind,
                null,
                Counted.of(count, kind.severity) + ": " + kind.title,
                switch (kind.severity) {
                    case "error" -> "Errors change scores. Mend them as their rows below say.";
                    case "warning" -> "Warnings deserve a look. Their rows are below.";
                    default -> "Notes do no harm. Their rows come last.";
                });
    }

    void report(Consumer<String> warnings) {
        long errors = byKind.entrySet().stream()
                .filter(kind -> kind.getKey().severity.equals("error"))
                .mapToLong(kind -> kind.getValue().size())
                .sum();
        if (errors > 0) {
            warnings.accept("The findings have " + Counted.of(errors, "error") + ".");
        }
    }
}
