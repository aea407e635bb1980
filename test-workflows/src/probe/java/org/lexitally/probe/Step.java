package org.lexitally.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.RowKey;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.workflow.NativeNodeContainer;

/** A node on a canvas, with what a user would do to it. Ports count from 1. */
record Step(Canvas canvas, NativeNodeContainer node) {

    /** A table that has been read. Its columns have the types of the first row's values. */
    static Step table(Canvas canvas, List<String> names, List<List<Object>> rows) throws InterruptedException {
        List<Sample.Column> columns = IntStream.range(0, names.size())
                .mapToObj(i -> new Sample.Column(
                        names.get(i),
                        cell(rows.get(0).get(i)).getType(),
                        row -> cell(rows.get(row).get(i))))
                .toList();
        List<RowKey> keys = IntStream.range(0, rows.size())
                .mapToObj(row -> RowKey.createRowKey((long) row))
                .toList();
        return new Step(canvas, canvas.add(new Sample(keys, columns).feed())).run();
    }

    private static DataCell cell(Object value) {
        return value instanceof Integer whole
                ? new IntCell(whole)
                : value instanceof Double number ? new DoubleCell(number) : new StringCell(value.toString());
    }

    /** A new node with these first outputs at its first inputs. */
    static Step add(String factory, Step... inputs) throws Exception {
        Canvas canvas = inputs[0].canvas;
        var step = new Step(canvas, canvas.add(Canvas.factory(factory)));
        for (int port = 0; port < inputs.length; port++) {
            step.wire(inputs[port], 1, port + 1);
        }
        return step;
    }

    Step wire(Step source, int output, int input) {
        canvas.workflow().addConnection(source.node.getID(), output, node.getID(), input);
        return this;
    }

    Step set(Consumer<NodeSettings> change) throws InvalidSettingsException {
        NodeSettings settings = canvas.settings(node);
        change.accept(settings.getNodeSettings("model"));
        canvas.workflow().loadNodeSettings(node.getID(), settings);
        return this;
    }

    Step set(String key, String value) throws InvalidSettingsException {
        return set(model -> model.addString(key, value));
    }

    Step run() throws InterruptedException {
        canvas.execute(node);
        return this;
    }

    /** Runs it, and tells how that went. */
    String outcome() throws InterruptedException {
        return ((canvas.execute(node) ? "ran " : "stopped ") + Canvas.message(node)).strip();
    }

    /** What the canvas shows before a run. */
    String state() {
        return ((node.getNodeContainerState().isConfigured() ? "yellow " : "red ") + Canvas.message(node)).strip();
    }

    String setting(String key) throws InvalidSettingsException {
        return canvas.settings(node).getNodeSettings("model").getString(key);
    }

    DataTableSpec spec(int output) throws InterruptedException {
        return Canvas.table(run().node, output).getSpec();
    }

    /** A column's cells, with numbers rounded to six decimals. */
    String values(int output, String column) throws InterruptedException {
        int index = spec(output).findColumnIndex(column);
        List<String> values = new ArrayList<>();
        for (DataRow row : Canvas.table(node, output)) {
            DataCell cell = row.getCell(index);
            values.add(
                    cell instanceof DoubleCell number
                            ? String.valueOf(Math.round(number.getDoubleValue() * 1e6) / 1e6)
                            : cell.toString());
        }
        return String.join(" ", values);
    }
}
