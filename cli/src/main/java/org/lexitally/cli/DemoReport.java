package org.lexitally.cli;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.internal.chart.Lettering;

/** The demo's tables, laid out for a terminal. */
final class DemoReport {
    private static final String AGREEMENT_ROW = "%-12s %8s %7s %7s %9s  %s%n";
    private static final String MEANS_ROW = "%-12s %-30s %s%n";

    private final PrintWriter out;

    DemoReport(PrintWriter out) {
        this.out = out;
    }

    /** Takes the ICC table, and the standardizer tables of the raw and of the standardized scores. */
    void print(MemoryTable icc, MemoryTable before, MemoryTable after) {
        out.printf(
                "%s model-written texts, each in English, Dutch, Portuguese and Romanian, scored with%n"
                        + "the model-written %s. These are %d of its categories.%n"
                        + "This shows the method, and validates nothing.%n%n",
                text(icc, icc.rows().get(0), "Targets"),
                BuiltinDictionary.NAME,
                icc.rows().size());
        out.printf(
                "Agreement: do the languages order the texts alike (ICC(3,1)), and at the same level (ICC(2,1))?%n%n");
        out.printf(AGREEMENT_ROW, "Variable", "ICC(3,1)", "Lower", "Upper", "ICC(2,1)", "Rating");
        for (Row row : icc.rows()) {
            out.printf(
                    AGREEMENT_ROW,
                    text(icc, row, "Variable"),
                    number(icc, row, "ICC"),
                    number(icc, row, "Robust Lower"),
                    number(icc, row, "Robust Upper"),
                    number(icc, row, "Absolute ICC"),
                    text(icc, row, "Rating"));
        }
        out.printf("%nLanguage means%n%n");
        out.printf(MEANS_ROW, "", "Before standardizing (%)", "After, within languages (z)");
        String languages = before.rows().stream()
                .map(row -> String.format("%7s", text(before, row, "Group")))
                .distinct()
                .collect(Collectors.joining());
        out.printf(MEANS_ROW, "Variable", languages, languages);
        Map<String, String> standardized = means(after);
        means(before).forEach((variable, raw) -> out.printf(MEANS_ROW, variable, raw, standardized.get(variable)));
        out.printf(
                "%nStandardizing makes the scores fit to pool. It also erases real differences between languages.%n");
    }

    private static Map<String, String> means(MemoryTable norms) {
        List<Row> rows = norms.rows();
        return rows.stream()
                .collect(Collectors.groupingBy(
                        row -> text(norms, row, "Variable"),
                        LinkedHashMap::new,
                        Collectors.mapping(
                                row -> String.format("%7s", number(norms, row, "Mean")), Collectors.joining())));
    }

    private static String text(MemoryTable table, Row row, String column) {
        return row.trimmed(table.columns().find(column).orElseThrow());
    }

    private static String number(MemoryTable table, Row row, String column) {
        return Lettering.figure(row.number(table.columns().find(column).orElseThrow()));
    }
}
