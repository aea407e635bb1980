package org.lexitally.engine.ops.compare.agreement;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.HtmlPage;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.internal.chart.Forest;
import org.lexitally.engine.internal.math.Grade;

/** Collects the outputs of {@link Agreement}. They are written at the end, since the last variable may yet be refused. */
final class AgreementOutputs {
    /** What the forest plot shows, by variable. */
    final List<Forest.Estimate> estimates = new ArrayList<>();

    final HeatMap heatMap = new HeatMap();

    private final Context context;
    private final String raterColumn;
    private final Map<Output, MemoryTable> tables = new LinkedHashMap<>();

    /** @param raterColumn the input's column that names the raters, or empty where each rater has a column */
    AgreementOutputs(Context context, String raterColumn) {
        this.context = context;
        this.raterColumn = raterColumn;
    }

    void plan(Output output, Columns columns) {
        Columns input = context.columns(Agreement.SCORES);
        context.plan(output, Schema.of(columns).labels(input, raterColumn, "Rater", "Rater A", "Rater B", "Left Out"));
        tables.put(output, new MemoryTable(columns));
    }

    /** The page wants what the plots do. */
    boolean wantsAny(Output... outputs) {
        return Stream.of(outputs)
                .anyMatch(output -> context.wants(output) || (!output.isTable() && context.wants(Plot.PAGE)));
    }

    /** Adds a row to a table, if that is wanted. */
    void add(Output output, @Nullable Object... cells) {
        if (context.wants(output)) {
            Objects.requireNonNull(tables.get(output)).add(cells);
        }
    }

    void writeTables() {
        tables.forEach((output, table) -> context.write(output, () -> table));
    }

    /** Draws both plots, and the page that shows them. */
    void draw(Plot forest, Plot pairs) {
        context.draw(Agreement.FOREST, () -> forest);
        context.draw(Agreement.HEAT_MAP, () -> pairs);
        context.print(Plot.PAGE, () -> {
            var page = new HtmlPage("Agreement");
            page.plot(forest);
            page.plot(pairs);
            return page.body();
        });
    }

    /** The estimates over a band for each grade. The axis starts at 0, or lower where an interval does. */
    Plot forest(String axisTitle, List<Grade> grades, String caption) {
        double lowest = estimates.stream()
                .mapToDouble(estimate -> Double.isNaN(estimate.lower()) ? estimate.value() : estimate.lower())
                .filter(value -> value < 0)
                .min()
                .orElse(0);
        double min = Math.max(-1, Math.floor(lowest * 10) / 10);
        List<Forest.Band> bands = new ArrayList<>();
        double from = min;
        for (Grade grade : grades) {
            bands.add(new Forest.Band(grade.word(), from, grade.top(), bands.size()));
            from = grade.top();
        }
        return new Forest(axisTitle, min, 1, bands, estimates).plot("Agreement by variable", caption, "Variable");
    }

    Plot pairs(String statistic, String missing) {
        return heatMap.plot(statistic + " by pair of raters", "Blue is above 0.50, and orange below. " + missing);
    }
}
