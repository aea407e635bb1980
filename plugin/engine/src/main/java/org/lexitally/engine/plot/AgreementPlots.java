package org.lexitally.engine.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.lexitally.engine.statistics.Agreement;
import org.lexitally.engine.statistics.IccForm;
import org.lexitally.engine.statistics.Rating;
import org.lexitally.engine.table.MemoryTable;
import org.lexitally.engine.table.Row;

/** The plots of {@link Agreement}, drawn from its tables. */
public final class AgreementPlots {
    private AgreementPlots() {}

    /** The ICCs over the rating bands. Of several forms it shows ICC(3,1), or else the first. */
    public static Plot forest(Agreement.Result result, Consumer<String> warnings) {
        MemoryTable table = result.icc();
        List<String> forms =
                table.rows().stream().map(row -> text(table, row, "Form")).toList();
        String form = forms.contains(IccForm.ICC_3_1.label()) ? IccForm.ICC_3_1.label() : forms.get(0);
        List<Forest.Estimate> estimates = table.rows().stream()
                .filter(row -> text(table, row, "Form").equals(form))
                .map(row -> new Forest.Estimate(
                        text(table, row, "Variable"),
                        number(table, row, "ICC"),
                        number(table, row, "Lower"),
                        number(table, row, "Upper")))
                .toList();
        double lowest = estimates.stream()
                .limit(Rows.MOST)
                .mapToDouble(estimate -> Double.isNaN(estimate.lower()) ? estimate.value() : estimate.lower())
                .filter(value -> value < 0)
                .min()
                .orElse(0);
        double min = Math.max(-1, Math.floor(lowest * 10) / 10);
        List<Forest.Band> bands = new ArrayList<>();
        double from = min;
        for (Rating rating : Rating.values()) {
            bands.add(new Forest.Band(rating.word(), from, rating.top(), bands.size()));
            from = rating.top();
        }
        return new Forest(
                        form + " with " + Lettering.percent(result.confidence()) + " limits", min, 1, bands, estimates)
                .plot(
                        "Agreement by variable",
                        "Each dot is an ICC, and its line runs between the confidence limits. An ICC below −1 is a"
                                + " diamond at the edge. The ICC table says why any is missing.",
                        warnings);
    }

    /** Pearson's r by variable and pair of raters. */
    public static Plot heatMap(Agreement.Result result, Consumer<String> warnings) {
        MemoryTable table = result.pearson();
        List<Row> rows = table.rows();
        String first = text(table, rows.get(0), "Variable");
        List<HeatMap.Pair> pairs = rows.stream()
                .takeWhile(row -> text(table, row, "Variable").equals(first))
                .map(row -> new HeatMap.Pair(text(table, row, "Rater A"), text(table, row, "Rater B")))
                .distinct()
                .toList();
        List<String> variables = new ArrayList<>();
        for (int row = 0; row < rows.size(); row += pairs.size()) {
            variables.add(text(table, rows.get(row), "Variable"));
        }
        return new HeatMap(variables, pairs, (row, pair) -> number(table, rows.get(row * pairs.size() + pair), "r"))
                .plot(
                        "Pearson's r by pair of raters",
                        "Blue is above 0.50, and orange below. A dash is a missing r, and the Pearson table says why.",
                        warnings);
    }

    static String text(MemoryTable table, Row row, String column) {
        return row.trimmed(table.columns().find(column).orElseThrow());
    }

    static double number(MemoryTable table, Row row, String column) {
        return row.number(table.columns().find(column).orElseThrow());
    }
}
