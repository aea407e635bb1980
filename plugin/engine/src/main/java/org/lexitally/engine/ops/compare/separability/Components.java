package org.lexitally.engine.ops.compare.separability;

import java.util.Optional;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.chart.RegionPlot.Point;

/** The two numeric columns that place a row in the plot, with their indexes in one table. */
record Components(String x, String y, int xColumn, int yColumn) {
    static Components of(Columns input, String x, String y) {
        int xColumn = Probabilities.number(input, x, Separability.X);
        int yColumn = Probabilities.number(input, y, Separability.Y);
        if (xColumn == yColumn) {
            throw new InputException("Both components are the column \"" + x + "\". Choose two.", Separability.Y);
        }
        return new Components(x, y, xColumn, yColumn);
    }

    /** The first two principal components, as KNIME's PCA nodes or R's prcomp name them. */
    static Optional<Components> guess(Columns input) {
        return find(input, "PCA dimension 0", "PCA dimension 1").or(() -> find(input, "PC1", "PC2"));
    }

    /** Empty unless the table has numeric columns of both names. */
    static Optional<Components> find(Columns input, String x, String y) {
        return isNumeric(input, x) && isNumeric(input, y) ? Optional.of(of(input, x, y)) : Optional.empty();
    }

    private static boolean isNumeric(Columns input, String name) {
        return input.find(name).stream().anyMatch(i -> input.get(i).type().isNumeric());
    }

    boolean areGiven(Row row) {
        return Double.isFinite(row.number(xColumn)) && Double.isFinite(row.number(yColumn));
    }

    Point point(Row row, int language) {
        return new Point(row.number(xColumn), row.number(yColumn), language);
    }
}
