package org.lexitally.engine.ops.compare.agreement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.chart.Drawing;
import org.lexitally.engine.internal.chart.Forest;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.chart.Rows;

/** The plots of {@link Agreement} and {@link Kappas}, drawn from their tables. */
public final class AgreementPlots {
    private AgreementPlots() {}

    /** The ICCs over the rating bands. Of several forms it shows ICC(3,1), or else the first. */
    public static Plot forest(Agreement.Result result, Consumer<String> warnings) {
        MemoryTable table = result.icc();
        List<String> forms =
                table.rows().stream().map(row -> text(table, row, "Form")).toList();
        String form = forms.contains(IccForm.ICC_3_1.label()) ? IccForm.ICC_3_1.label() : forms.get(0);
        List<Forest.Estimate> estimates = estimates(table, where(table, "Form", form), "ICC", "Robust ");
        double min = axisStart(estimates);
        List<Forest.Band> bands = new ArrayList<>();
        Stream.of(Rating.values()).forEach(rating -> addBand(bands, min, rating.word(), rating.top()));
        return new Forest(
                        form + " with robust " + Lettering.percent(result.confidence()) + " limits",
                        min,
                        1,
                        bands,
                        estimates)
                .plot(
                        "Agreement by variable",
                        "Each dot is an ICC, and its line runs between the robust confidence limits. An ICC below −1 is a"
                                + " diamond at the edge. The ICC table says why any is missing.",
                        warnings);
    }

    /** The alpha of the scale, over Krippendorff's bands. */
    public static Plot forest(Kappas.Result result, Consumer<String> warnings) {
        MemoryTable table = result.table(Kappas.Part.KAPPA);
        String alpha = result.alpha().label();
        List<Forest.Estimate> estimates = estimates(table, where(table, "Statistic", alpha), "Value", "");
        double min = axisStart(estimates);
        List<Forest.Band> bands = new ArrayList<>();
        KappaStatistic.ALPHA_BANDS.forEach(band -> addBand(bands, min, band.word(), band.top()));
        return new Forest(
                        alpha + " with " + Lettering.percent(result.confidence()) + " limits", min, 1, bands, estimates)
                .plot(
                        "Agreement by variable",
                        "Each dot is an alpha, and its line runs between the confidence limits. Raters who guess reach"
                                + " 0. The first table says why any is missing.",
                        warnings);
    }

    private static List<Row> where(MemoryTable table, String column, String value) {
        return table.rows().stream()
                .filter(row -> text(table, row, column).equals(value))
                .toList();
    }

    /** @param limits what stands before Lower and Upper in the names of their columns */
    private static List<Forest.Estimate> estimates(MemoryTable table, List<Row> rows, String column, String limits) {
        return rows.stream()
                .map(row -> new Forest.Estimate(
                        text(table, row, "Variable"),
                        number(table, row, column),
                        number(table, row, limits + "Lower"),
                        number(table, row, limits + "Upper")))
                .toList();
    }

    private static double axisStart(List<Forest.Estimate> estimates) {
        double lowest = estimates.stream()
                .limit(Rows.MOST)
                .mapToDouble(estimate -> Double.isNaN(estimate.lower()) ? estimate.value() : estimate.lower())
                .filter(value -> value < 0)
                .min()
                .orElse(0);
        return Math.max(-1, Math.floor(lowest * 10) / 10);
    }

    private static void addBand(List<Forest.Band> bands, double min, String word, double top) {
        double from = bands.isEmpty() ? min : bands.get(bands.size() - 1).to();
        bands.add(new Forest.Band(word, from, top, bands.size()));
    }

    /** Pearson's r by variable and pair of raters. */
    public static Plot heatMap(Agreement.Result result, Consumer<String> warnings) {
        if (result.pearson().rows().isEmpty()) {
            return noPairs(warnings);
        }
        return heatMap(result.pearson(), result.pearson().rows(), "r")
                .plot(
                        "Pearson's r by pair of raters",
                        "Blue is above 0.50, and orange below. A dash is a missing r, and the Pearson table says why.",
                        warnings);
    }

    /** Cohen's kappa by variable and pair of raters, with quadratic weights on an ordinal scale. */
    public static Plot heatMap(Kappas.Result result, Consumer<String> warnings) {
        MemoryTable table = result.table(Kappas.Part.KAPPA);
        String kappa = (result.ordinal() ? KappaStatistic.COHEN_QUADRATIC : KappaStatistic.COHEN).label();
        List<Row> rows = where(table, "Statistic", kappa);
        if (rows.isEmpty()) {
            return noPairs(warnings);
        }
        return heatMap(table, rows, "Value")
                .plot(
                        kappa + " by pair of raters",
                        "Blue is above 0.50, and orange below. A dash is a missing kappa, and the first table says why.",
                        warnings);
    }

    private static Plot noPairs(Consumer<String> warnings) {
        return Drawing.plot("Too many raters to compare each pair", "", 480, 1, graphics -> {}, warnings);
    }

    /** From rows that have every pair of raters for each variable. */
    private static HeatMap heatMap(MemoryTable table, List<Row> rows, String column) {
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
        return new HeatMap(variables, pairs, (row, pair) -> number(table, rows.get(row * pairs.size() + pair), column));
    }

    public static String text(MemoryTable table, Row row, String column) {
        return row.trimmed(table.columns().find(column).orElseThrow());
    }

    public static double number(MemoryTable table, Row row, String column) {
        return row.number(table.columns().find(column).orElseThrow());
    }
}
