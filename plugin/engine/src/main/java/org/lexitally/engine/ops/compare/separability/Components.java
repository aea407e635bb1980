package org.lexitally.engine.ops.compare.separability;

import java.util.List;
import java.util.Optional;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;

/** The two numeric columns that place a row in the plot. */
public record Components(String x, String y) {
    /** As KNIME's PCA nodes and R's prcomp name them. */
    private static final List<Components> USUAL =
            List.of(new Components("PCA dimension 0", "PCA dimension 1"), new Components("PC1", "PC2"));

    /** The first two principal components, if the table has them. */
    public static Optional<Components> guess(Columns input) {
        return USUAL.stream().filter(usual -> usual.areIn(input)).findFirst();
    }

    boolean areIn(Columns input) {
        return isNumeric(input, x) && isNumeric(input, y);
    }

    private static boolean isNumeric(Columns input, String name) {
        return input.find(name).stream().anyMatch(i -> input.get(i).type().isNumeric());
    }

    Bound bind(Columns input) {
        var bound = new Bound(
                Probabilities.number(input, x, Option.X_COLUMN), Probabilities.number(input, y, Option.Y_COLUMN));
        if (bound.xColumn() == bound.yColumn()) {
            throw new InputException("Both components are the column \"" + x + "\". Choose two.", Option.Y_COLUMN);
        }
        return bound;
    }

    /** Where one table has the components. */
    record Bound(int xColumn, int yColumn) {
        double x(Row row) {
            return row.number(xColumn);
        }

        double y(Row row) {
            return row.number(yColumn);
        }

        boolean places(Row row) {
            return Double.isFinite(x(row)) && Double.isFinite(y(row));
        }
    }
}
