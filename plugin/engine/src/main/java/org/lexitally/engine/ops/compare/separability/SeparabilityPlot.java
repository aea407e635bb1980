package org.lexitally.engine.ops.compare.separability;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.chart.Forest;

/** The plot of the classification test. */
public final class SeparabilityPlot {

    private SeparabilityPlot() {}

    /** The documents where the result places them, and otherwise the AUCs. */
    public static Plot of(Separability.Result result, Consumer<String> warnings) {
        return result.scatter()
                .map(scatter -> new RegionPlot(scatter).draw(documentsTitle(result), notes(result), warnings))
                .orElseGet(() -> aucs(result, warnings));
    }

    /** The image has no caption, and mixed languages on it would pass for equivalence. */
    private static String documentsTitle(Separability.Result result) {
        List<Row> pairs = result.pairs().rows();
        long unlearnt = pairs.stream().filter(SeparabilityPlot::isUnlearnt).count();
        return "Documents by language"
                + (unlearnt == 0
                        ? ""
                        : ": the classifier learnt nothing about " + unlearnt + " of "
                                + Counted.of(pairs.size(), "pair"));
    }

    private static Plot aucs(Separability.Result result, Consumer<String> warnings) {
        List<Row> pairs = result.pairs().rows();
        List<Forest.Band> bands = List.of(
                new Forest.Band(Verdict.EQUIVALENT.toString(), 1 - result.threshold(), result.threshold(), 0),
                new Forest.Band(Verdict.SEPARABLE.toString(), result.threshold(), 1, 1));
        return new Forest(
                        "AUC",
                        0,
                        1,
                        bands,
                        pairs.stream().map(SeparabilityPlot::estimate).toList())
                .plot(
                        "How well each pair of languages is told apart",
                        "Each pair's AUC with its confidence limits. A classifier that guesses reaches 0.5."
                                + notes(result),
                        warnings);
    }

    /** Each note of the table once, after the pairs that have it. */
    private static String notes(Separability.Result result) {
        return result.pairs().rows().stream()
                .filter(pair -> !text(pair, "Note").isEmpty())
                .collect(Collectors.groupingBy(
                        pair -> text(pair, "Note"),
                        LinkedHashMap::new,
                        Collectors.mapping(SeparabilityPlot::name, Collectors.toList())))
                .entrySet()
                .stream()
                .map(note -> " For " + Counted.listed("pair", note.getValue()) + ": " + note.getKey())
                .collect(Collectors.joining());
    }

    /** A pair about which nothing was learnt gets no mark, since that would lie in the band "equivalent". */
    private static Forest.Estimate estimate(Row pair) {
        return isUnlearnt(pair)
                ? new Forest.Estimate(name(pair) + ": " + Verdict.LEARNT_NOTHING, Double.NaN, Double.NaN, Double.NaN)
                : new Forest.Estimate(name(pair), number(pair, "AUC"), number(pair, "Lower"), number(pair, "Upper"));
    }

    private static boolean isUnlearnt(Row pair) {
        return text(pair, "Verdict").equals(Verdict.LEARNT_NOTHING.toString());
    }

    private static String name(Row pair) {
        return text(pair, "Language A") + " / " + text(pair, "Language B");
    }

    private static String text(Row pair, String column) {
        return pair.trimmed(Separability.PAIR_COLUMNS.names().indexOf(column));
    }

    private static double number(Row pair, String column) {
        return pair.number(Separability.PAIR_COLUMNS.names().indexOf(column));
    }
}
