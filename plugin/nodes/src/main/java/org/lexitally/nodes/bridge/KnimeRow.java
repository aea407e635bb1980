package org.lexitally.nodes.bridge;

import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.RowKey;
import org.knime.core.data.StringValue;
import org.lexitally.engine.api.Row;

/** A row of a KNIME table, as the engine reads it. */
interface KnimeRow extends Row {
    RowKey key();

    DataCell cell(int column);

    @Override
    default @Nullable String text(int column) {
        DataCell cell = cell(column);
        if (cell.isMissing()) {
            return null;
        }
        return cell instanceof StringValue string ? string.getStringValue() : cell.toString();
    }

    @Override
    default double number(int column) {
        return cell(column) instanceof DoubleValue number ? number.getDoubleValue() : Double.NaN;
    }

    @Override
    default String id() {
        return key().getString();
    }

    @Override
    default String place() {
        return "Row \"" + id() + '"';
    }

    /** A row whose cells KNIME has made already, as its default back end and its streaming executor do. */
    record OfCells(DataRow cells) implements KnimeRow {
        @Override
        public RowKey key() {
            return cells.getKey();
        }

        @Override
        public DataCell cell(int column) {
            return cells.getCell(column);
        }
    }
}
