package org.lexitally.engine.plot;

import java.util.List;
import java.util.function.Consumer;
import org.lexitally.engine.separability.Separability;
import org.lexitally.engine.table.Row;

/** The plot of the classification test. */
public final class SeparabilityPlot {

    private SeparabilityPlot() {}

    /** The documents where the result places them, and otherwise the AUCs. */
    public static Plot of(Separability.Result result, Consumer<String> warnings) {
        return result.scatter()
                .map(scatter -> new RegionPlot(scatter).draw(warnings))
                .orElseGet(() -> aucs(result, warnings));
    }

    private static Plot aucs(Separability.Result result, Consumer<String> warnings) {
        List<Forest.Band> bands = List.of(
                new Forest.Band("equivalent", 1 - result.threshold(), result.threshold(), 0),
                new Forest.Band("separable", result.threshold(), 1, 1));
        List<Forest.Estimate> pairs =
                result.pairs().rows().stream().map(SeparabilityPlot::estimate).toList();
        return new Forest("AUC", 0, 1, bands, pairs)
                .plot(
                        "How well each pair of languages is told apart",
                        "Each pair's AUC with its confidence limits. A classifier that guesses reaches 0.5.",
                        warnings);
    }

    private static Forest.Estimate estimate(Row pair) {
        List<String> names = Separability.PAIR_COLUMNS.names();
        return new Forest.Estimate(
                pair.text(names.indexOf("Language A")) + " / " + pair.text(names.indexOf("Language B")),
                pair.number(names.indexOf("AUC")),
                pair.number(names.indexOf("Lower")),
                pair.number(names.indexOf("Upper")));
    }
}
