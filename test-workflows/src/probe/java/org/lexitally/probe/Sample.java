package org.lexitally.probe;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.RowKey;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.LongCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.BufferedDataTable;

/** A table by its columns, and the odd forms in which it may reach a node. */
record Sample(List<RowKey> keys, List<Column> columns) {
    static final String LONGS = "long for integer columns";

    /** So many of the first columns are changed one by one. */
    private static final int SINGLED_OUT = 6;

    record Column(String name, DataType type, IntFunction<DataCell> cells) {
        Column as(DataType other, UnaryOperator<DataCell> change) {
            return new Column(
                    name,
                    other,
                    row -> cells.apply(row).isMissing() ? cells.apply(row) : change.apply(cells.apply(row)));
        }

        Column missing() {
            return as(type, cell -> DataType.getMissingCell());
        }
    }

    static Sample of(BufferedDataTable table) {
        List<DataRow> rows = new ArrayList<>();
        table.forEach(rows::add);
        DataTableSpec spec = table.getSpec();
        return new Sample(
                rows.stream().map(DataRow::getKey).toList(),
                IntStream.range(0, spec.getNumColumns())
                        .mapToObj(i -> new Column(
                                spec.getColumnSpec(i).getName(),
                                spec.getColumnSpec(i).getType(),
                                row -> rows.get(row).getCell(i)))
                        .toList());
    }

    PlainNode feed() {
        var spec = new DataTableSpec(columns.stream()
                .map(column -> new DataColumnSpecCreator(column.name, column.type).createSpec())
                .toArray(DataColumnSpec[]::new));
        return PlainNode.source(
                spec,
                rows -> IntStream.range(0, keys.size())
                        .forEach(row -> rows.accept(new DefaultRow(keys.get(row), cells(row)))));
    }

    private List<DataCell> cells(int row) {
        return columns.stream().map(column -> column.cells.apply(row)).toList();
    }

    /** Its cells as text, in which 1 is the same as an integer and as a long. */
    String content() {
        return IntStream.range(0, keys.size()).mapToObj(this::cells).toList().toString();
    }

    /** The clashing columns have the names that the node gives its own. */
    Map<String, Sample> oddForms(List<String> outputNames) {
        Map<String, Sample> forms = new LinkedHashMap<>();
        forms.put("no rows", new Sample(List.of(), columns));
        forms.put("one row", new Sample(keys.stream().limit(1).toList(), columns));
        forms.put("no columns", new Sample(keys, List.of()));
        forms.put("all cells missing", changed(i -> true, Column::missing));
        forms.put(LONGS, numbers(IntCell.TYPE, LongCell.TYPE, cell -> new LongCell((long) value(cell))));
        forms.put(
                "huge longs",
                numbers(IntCell.TYPE, LongCell.TYPE, cell -> new LongCell((long) value(cell) + (1L << 60))));
        forms.put(
                "integer for double columns",
                numbers(DoubleCell.TYPE, IntCell.TYPE, cell -> new IntCell((int) value(cell))));
        forms.put(
                "infinite numbers",
                numbers(DoubleCell.TYPE, DoubleCell.TYPE, cell -> new DoubleCell(1 / (value(cell) - value(cell)))));
        List<Column> clashing = new ArrayList<>(columns);
        outputNames.stream()
                .distinct()
                .filter(name -> columns.stream().noneMatch(column -> column.name.equals(name)))
                .forEach(name -> clashing.add(new Column(name, StringCell.TYPE, row -> DataType.getMissingCell())));
        forms.put("clashing names", new Sample(keys, clashing));
        for (Column one : columns.subList(0, Math.min(SINGLED_OUT, columns.size()))) {
            IntPredicate it = i -> columns.get(i) == one;
            forms.put(one.name + " all missing", changed(it, Column::missing));
            forms.put(
                    one.name + " gone",
                    new Sample(
                            keys,
                            columns.stream().filter(column -> column != one).toList()));
            forms.put(one.name + " of another type", changed(it, Sample::ofAnotherType));
        }
        return forms;
    }

    private static Column ofAnotherType(Column column) {
        return column.type.equals(StringCell.TYPE)
                ? column.as(IntCell.TYPE, cell -> new IntCell(cell.toString().hashCode()))
                : column.as(StringCell.TYPE, cell -> new StringCell(cell.toString()));
    }

    private static double value(DataCell cell) {
        return ((DoubleValue) cell).getDoubleValue();
    }

    private Sample numbers(DataType from, DataType to, UnaryOperator<DataCell> change) {
        return changed(i -> columns.get(i).type.equals(from), column -> column.as(to, change));
    }

    private Sample changed(IntPredicate which, UnaryOperator<Column> change) {
        return new Sample(
                keys,
                IntStream.range(0, columns.size())
                        .mapToObj(i -> which.test(i) ? change.apply(columns.get(i)) : columns.get(i))
                        .toList());
    }
}
