package org.lexitally.engine.ops.dictionary.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.TableLayout;

/** Collects the findings, and gives them with the gravest first. */
final class Findings {
    static final TableLayout<Found> TABLE = new TableLayout<Found>()
            .text("Severity", each -> each.kind.severity)
            .text("Finding", each -> each.kind.title)
            .text("Language", each -> each.row.language())
            .text("Dictionary", each -> each.row.dictionary().isEmpty() ? null : each.row.dictionary())
            .text("Category", each -> each.row.category())
            .text("Entry", each -> each.row.text())
            .text("Detail", Found::detail)
            .text("Remedy", Found::remedy);

    private final List<Found> found = new ArrayList<>();

    record Found(Finding kind, Entry row, String detail, String remedy) {}

    void add(Finding kind, Entry row, String detail, String remedy) {
        found.add(new Found(kind, row, detail, remedy));
    }

    Table table() {
        found.sort(Comparator.comparing(Found::kind));
        return TABLE.table(found);
    }

    void report(Consumer<String> warnings) {
        long errors = found.stream()
                .filter(each -> each.kind.severity.equals("error"))
                .count();
        if (errors > 0) {
            warnings.accept("The findings have " + Counted.of(errors, "error") + ".");
        }
    }
}
