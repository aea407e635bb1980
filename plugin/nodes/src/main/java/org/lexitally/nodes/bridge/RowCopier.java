package org.lexitally.nodes.bridge;

import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataValue;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.RowKey;
import org.knime.core.data.StringValue;
import org.knime.core.data.v2.DataRowRowRead;
import org.knime.core.data.v2.RowRead;

/** Copies the rows of one cursor, so that they stay valid when it moves on. */
final class RowCopier {
    private final PackedRow.Kind[] kinds;

    /**
     * The columnar back end shows a column through the same object in every row. Casting that to one interface after
     * another would take longer than all the rest, since Java remembers only a class's last such cast.
     */
    private final @Nullable DoubleValue[] lastNumbers;

    RowCopier(DataTableSpec spec) {
        kinds = PackedRow.Kind.of(spec);
        lastNumbers = new DoubleValue[kinds.length];
    }

    KnimeRow copy(RowRead read) {
        if (read instanceof DataRowRowRead) {
            return new KnimeRow.OfCells(read.materializeDataRow());
        }
        var row = new PackedRow(kinds, new RowKey(read.getRowKey().getString()));
        for (int column = 0; column < kinds.length; column++) {
            if (kinds[column] == PackedRow.Kind.OTHER || read.isMissing(column)) {
                row.objects[column] = read.getAsDataCell(column);
            } else if (kinds[column] == PackedRow.Kind.STRING) {
                row.objects[column] = read.<StringValue>getValue(column).getStringValue();
            } else {
                double number = number(read.getValue(column), column);
                row.numbers[column] = number;
                if (Double.isNaN(number)) {
                    // To KNIME, NaN is a value.
                    row.objects[column] = read.getAsDataCell(column);
                }
            }
        }
        return row;
    }

    @SuppressWarnings("ReferenceEquality")
    private double number(DataValue value, int column) {
        DoubleValue number = lastNumbers[column];
        if (number == null || number != value) {
            number = (DoubleValue) value;
            lastNumbers[column] = number;
        }
        return number.getDoubleValue();
    }
}
