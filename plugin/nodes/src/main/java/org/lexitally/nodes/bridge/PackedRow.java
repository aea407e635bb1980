package org.lexitally.nodes.bridge;

import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.RowKey;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.StringCell;
import org.lexitally.engine.api.RecentNumbers;

/** A row on its way from or to a cursor. Its numbers and strings have no cells until somebody asks for them. */
final class PackedRow implements KnimeRow {
    /** Most scores of a short text. */
    private static final DataCell ZERO = new DoubleCell(0);

    private static final RecentNumbers<DataCell> DOUBLES = new RecentNumbers<>(DoubleCell::new);

    /** A column's type. The cells of every other type are passed on as they are. */
    enum Kind {
        DOUBLE,
        INT,
        STRING,
        OTHER;

        static Kind[] of(DataTableSpec spec) {
            return spec.stream().map(DataColumnSpec::getType).map(Kind::of).toArray(Kind[]::new);
        }

        private static Kind of(DataType type) {
            if (DoubleCell.TYPE.equals(type)) {
                return DOUBLE;
            }
            return IntCell.TYPE.equals(type) ? INT : StringCell.TYPE.equals(type) ? STRING : OTHER;
        }
    }

    /** The value of each column that has no object. NaN is a missing value. */
    final double[] numbers;

    /** Strings and cells. */
    final @Nullable Object[] objects;

    RowKey key;

    private final Kind[] kinds;

    PackedRow(Kind[] kinds, RowKey key) {
        this.kinds = kinds;
        this.key = key;
        numbers = new double[kinds.length];
        objects = new Object[kinds.length];
    }

    /** Takes the value of another row's column, which has the same type. */
    void copy(int column, KnimeRow from, int fromColumn) {
        if (from instanceof PackedRow packed) {
            numbers[column] = packed.numbers[fromColumn];
            objects[column] = packed.objects[fromColumn];
        } else {
            objects[column] = from.cell(fromColumn);
        }
    }

    boolean isMissing(int column) {
        Object object = objects[column];
        return object == null ? Double.isNaN(numbers[column]) : object instanceof DataCell cell && cell.isMissing();
    }

    @Override
    public RowKey key() {
        return key;
    }

    @Override
    public DataCell cell(int column) {
        Object object = objects[column];
        if (object != null) {
            return object instanceof String string ? new StringCell(string) : (DataCell) object;
        }
        double number = numbers[column];
        if (Double.isNaN(number)) {
            return DataType.getMissingCell();
        }
        if (kinds[column] == Kind.INT) {
            return new IntCell((int) number);
        }
        return Double.doubleToRawLongBits(number) == 0 ? ZERO : DOUBLES.get(number);
    }

    @Override
    public @Nullable String text(int column) {
        return objects[column] instanceof String string ? string : KnimeRow.super.text(column);
    }

    @Override
    public double number(int column) {
        return objects[column] == null ? numbers[column] : KnimeRow.super.number(column);
    }
}
