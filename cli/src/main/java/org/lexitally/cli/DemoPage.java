package org.lexitally.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.HtmlPage;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.standardize.Standardizer;

/** The demo's tables and plots, laid out for a browser. */
final class DemoPage {
    private static final String TITLE = "Lexitally demo";

    private final HtmlPage page = new HtmlPage(TITLE);

    private DemoPage() {}

    static String of(Run.Result agreement, Run.Result standardizer) {
        var demo = new DemoPage();
        demo.page.heading(1, TITLE);
        demo.page.paragraph("Model-written texts, each in English, Dutch, Portuguese and Romanian, scored with the"
                + " model-written " + BuiltinDictionary.NAME + ". This shows the method, and validates nothing.");
        demo.addAgreement(agreement);
        demo.addStandardizer(standardizer);
        return demo.page.html();
    }

    private void addAgreement(Run.Result result) {
        page.heading(2, "Agreement");
        page.paragraph("Do the languages order the texts alike (ICC(3,1)), and at the same level (Absolute ICC)?");
        page.plot(result.plot(Agreement.FOREST));
        page.plot(result.plot(Agreement.HEAT_MAP));
        table("Summary", result.table(Agreement.SUMMARY));
        table("ICC", result.table(Agreement.COEFFICIENTS));
        table("ICC with each language left out", result.table(Agreement.LEFT_OUT));
        table("Pearson", result.table(Agreement.PAIRS));
        table("Spearman", result.table(Agreement.SPEARMAN));
        table("Descriptives", result.table(Agreement.DESCRIPTIVES));
    }

    private void addStandardizer(Run.Result result) {
        page.heading(2, "Standardizing within languages");
        page.paragraph("This makes the scores fit to pool. It also erases real differences between languages.");
        page.plot(result.plot(Standardizer.PLOT));
        table("Share of variance between languages", result.table(Standardizer.SHARES));
    }

    private void table(String title, Table table) {
        List<Column> columns = table.columns().list();
        List<List<String>> rows = new ArrayList<>(List.of(table.columns().names()));
        table.read(row -> rows.add(IntStream.range(0, columns.size())
                .mapToObj(i -> cell(row, i, columns.get(i)))
                .toList()));
        page.heading(3, title);
        page.table(rows);
    }

    private static String cell(Row row, int index, Column column) {
        double value = row.number(index);
        if (column.type() != ColumnType.NUMBER || Double.isNaN(value)) {
            return row.trimmed(index);
        }
        return column.name().equals("p") ? Lettering.probability(value) : Lettering.figure(value, 3);
    }
}
