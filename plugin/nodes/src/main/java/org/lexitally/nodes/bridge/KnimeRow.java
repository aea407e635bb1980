package org.lexitally.nodes.bridge;

import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.StringValue;
import org.lexitally.engine.api.Row;

/** A row of a KNIME table, as the engine reads it. */
public record KnimeRow(DataRow cells) implements Row {

    /** The KNIME row behind one that a {@link KnimeTable} gave. */
    public static DataRow of(Row row) {
        return ((KnimeRow) row).cells();
    }

    @Override
    public @Nullable String text(int column) {
        DataCell cell = cells.getCell(column);
        if (cell.isMissing()) {
            return null;
        }
        return cell instanceof StringValue string ? string.getStringValue() : cell.toString();
    }

    @Override
    public double number(int column) {
        return cells.getCell(column) instanceof DoubleValue number ? number.getDoubleValue() : Double.NaN;
    }

    @Override
    public String id() {
        return cells.getKey().getString();
    }

    @Override
    public String place() {
        return "Row \"" + cells.getKey().getString() + '"';
    }
}
