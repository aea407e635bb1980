package org.lexitally.nodes.bridge;

import java.util.stream.IntStream;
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
    /** The {@link #weight} of as many rows as take about a millisecond to read or store. */
    static final int BATCH_WEIGHT = 250_000;

    private static final int CELL_WEIGHT = 4;

    /** A cell of another type may be a document or an image, and does not tell its size. */
    private static final int OTHER_WEIGHT = 1000;

    private final PackedRow.Kind[] kinds;
    private final int[] strings;
    private final long leastWeight;

    /**
     * The columnar back end shows a column through the same object in every row. Casting that to one interface after
     * another would take longer than all the rest, since Java remembers only a class's last such cast.
     */
    private final @Nullable DoubleValue[] lastNumbers;

    RowCopier(DataTableSpec spec) {
        kinds = PackedRow.Kind.of(spec);
        strings = columns(PackedRow.Kind.STRING).toArray();
        leastWeight = (kinds.length + 1L) * CELL_WEIGHT
                + columns(PackedRow.Kind.OTHER).count() * OTHER_WEIGHT;
        lastNumbers = new DoubleValue[kinds.length];
    }

    private IntStream columns(PackedRow.Kind kind) {
        return IntStream.range(0, kinds.length).filter(column -> kinds[column] == kind);
    }

    /** A row's memory, in characters of text. */
    long weight(KnimeRow row) {
        long weight = leastWeight;
        for (int column : strings) {
            String text = row.text(column);
            weight += text == null ? 0 : text.length();
        }
        return weight;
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
