package org.lexitally.engine.ops.compare.separability;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.chart.RegionPlot.Point;

/** The classifier's predictions for evenly spread values of the components, which show where it chooses which language. */
final class Grid {
    /** More points than the plot has pixels. */
    private static final int MOST_POINTS = 1_000_000;

    private final Components axes;
    private final Optional<Probabilities> probabilities;
    private final PredictedClass predicted;

    Grid(Columns columns, Components components, Probabilities ofDocuments) {
        axes = Components.find(columns, components.x(), components.y())
                .orElseThrow(() -> new InputException("The grid needs the numeric columns \"" + components.x()
                        + "\" and \"" + components.y() + "\", as the predictions have them."));
        probabilities = ofDocuments.in(columns);
        predicted = new PredictedClass(columns, new ClassLabels(ofDocuments.labels()));
        if (probabilities.isEmpty() && !predicted.isStated()) {
            throw new InputException("The grid has neither the columns " + Suggestion.list(ofDocuments.names())
                    + " nor one such as \"Prediction (language)\". Send it through a predictor with the same model.");
        }
    }

    List<Point> read(Table table, Consumer<String> warnings) {
        List<Point> points = new ArrayList<>();
        int[] rows = {0};
        table.read(row -> {
            if (++rows[0] > MOST_POINTS) {
                throw new InputException("The grid has more than " + Counted.of(MOST_POINTS, "row")
                        + ", which is the limit. About 100 steps on each component are enough.");
            }
            if (axes.areGiven(row)) {
                language(row).ifPresent(language -> points.add(axes.point(row, language)));
            }
        });
        if (points.isEmpty()) {
            warnings.accept("The grid has no row with both components and a prediction of one of the languages, so the"
                    + " plot has no regions.");
            return points;
        }
        long xs = points.stream().mapToDouble(Point::x).distinct().count();
        long ys = points.stream().mapToDouble(Point::y).distinct().count();
        if (xs < 2 || ys < 2 || xs * ys > 2L * rows[0]) {
            throw new InputException("The table at the Grid port is no grid: it has " + Counted.of(rows[0], "row")
                    + " for " + xs + " × " + ys + " values of the components. Give each component several values,"
                    + " and combine them all with Cross Joiner.");
        }
        if (points.size() < rows[0]) {
            warnings.accept("The plot leaves out " + Counted.of(rows[0] - points.size(), "grid row")
                    + " without both components and a prediction of one of the languages.");
        }
        return points;
    }

    private Optional<Integer> language(Row row) {
        return probabilities
                .flatMap(columns -> columns.read(row))
                .map(values -> PredictedClass.areAllTied(values) ? Point.NONE : predicted.of(row, values))
                .or(() -> predicted.stated(row));
    }
}
