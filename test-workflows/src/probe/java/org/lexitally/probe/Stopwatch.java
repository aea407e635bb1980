package org.lexitally.probe;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.RowKey;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeID;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvTable;

/**
 * Runs nodes one after another. An order has tabs between its parts, and is one of these:
 *
 * <ul>
 *   <li>{@code table, NAME, FILE.csv, COPIES}: the rows so many times over. The first column is text, and differs
 *       between the copies.
 *   <li>{@code time, NAME, FACTORY, INPUTS, KEY=VALUE...}: the inputs are names with ports, as in {@code texts:1,a:2}.
 *       A key is a path with slashes. The factory {@code constants} appends as many
 *       columns as its one setting says.
 *   <li>{@code rewrite, NAME, OUTPUT}: writes as many rows as that output has, and does nothing else.
 *   <li>{@code cancel}, with the same parts: also runs the node twice more, and cancels it early and late.
 * </ul>
 *
 * A line of the report has the name, the seconds, the longer wait after a cancel, and the processor's seconds.
 */
final class Stopwatch {
    private final Canvas canvas;
    private final Map<String, NativeNodeContainer> named = new HashMap<>();

    private Stopwatch(Canvas canvas) {
        this.canvas = canvas;
    }

    static List<String> of(List<String> orders) throws Exception {
        List<String> report = new ArrayList<>();
        try (Canvas canvas =
                Canvas.empty(Files.createDirectories(Path.of("stopwatch").toAbsolutePath()))) {
            var job = new Stopwatch(canvas);
            for (String order : orders) {
                List<String> parts = List.of(order.split("\t", -1));
                NativeNodeContainer node =
                        switch (parts.get(0)) {
                            case "table" -> canvas.add(copies(Path.of(parts.get(2)), Integer.parseInt(parts.get(3))));
                            case "rewrite" ->
                                canvas.add(job.rewrite(parts.get(2).split(":")));
                            default -> job.add(parts);
                        };
                job.dropUnused(
                        orders.subList(report.size() + 1, orders.size()),
                        parts.get(0).equals("rewrite") ? List.of() : parts);
                awaitRest();
                Duration before = used();
                long start = System.nanoTime();
                if (!canvas.execute(node)) {
                    throw new IllegalStateException(order + ": " + Canvas.message(node));
                }
                double seconds = (System.nanoTime() - start) / 1e9;
                Duration processor = used().minus(before);
                job.named.put(parts.get(1), node);
                double wait = parts.get(0).equals("cancel")
                        ? Math.max(job.cancel(parts, 0.2 * seconds), job.cancel(parts, 0.6 * seconds))
                        : Double.NaN;
                report.add(parts.get(1) + "\t" + seconds + "\t" + wait + "\t" + processor.toMillis() / 1e3);
            }
        }
        return report;
    }

    /** KNIME goes on writing a finished node's tables to disk, which is not the next node's time. */
    private static void awaitRest() throws InterruptedException {
        Duration before;
        do {
            before = used();
            Thread.sleep(100);
        } while (used().minus(before).toMillis() > 20);
        System.gc();
    }

    private static Duration used() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }

    /** Frees the results that neither the current order nor a later one reads, directly or not. */
    private void dropUnused(List<String> later, List<String> current) {
        String orders = String.join("\t", later) + String.join("\t", current);
        named.entrySet().removeIf(entry -> {
            NodeID id = entry.getValue().getID();
            boolean unused = !orders.contains(entry.getKey() + ":")
                    && canvas.workflow().getOutgoingConnectionsFor(id).isEmpty();
            if (unused) {
                canvas.workflow().removeNode(id);
            }
            return unused;
        });
    }

    private double cancel(List<String> parts, double afterSeconds) throws Exception {
        NativeNodeContainer node = add(parts);
        awaitRest();
        canvas.workflow().executeUpToHere(node.getID());
        Thread.sleep((long) (1000 * afterSeconds));
        long start = System.nanoTime();
        canvas.workflow().cancelExecution(node);
        canvas.await();
        double seconds = (System.nanoTime() - start) / 1e9;
        canvas.workflow().removeNode(node.getID());
        return seconds;
    }

    private NativeNodeContainer add(List<String> parts) throws Exception {
        boolean constants = parts.get(2).equals("constants");
        NativeNodeContainer node = canvas.add(
                constants ? PlainNode.constants(Integer.parseInt(parts.get(4))) : Canvas.factory(parts.get(2)));
        int port = 0;
        for (String input :
                parts.get(3).isEmpty() ? new String[0] : parts.get(3).split(",")) {
            String[] source = input.split(":");
            port++;
            canvas.workflow()
                    .addConnection(named.get(source[0]).getID(), Integer.parseInt(source[1]), node.getID(), port);
        }
        if (!constants) {
            NodeSettings settings = canvas.settings(node);
            for (String setting : parts.subList(4, parts.size())) {
                String[] sides = setting.split("=", 2);
                set(settings, List.of(("model/" + sides[0]).split("/")), sides[1]);
            }
            canvas.workflow().loadNodeSettings(node.getID(), settings);
        }
        return node;
    }

    private static void set(NodeSettings settings, List<String> path, String value) throws InvalidSettingsException {
        String key = path.get(0);
        if (!settings.containsKey(key)) {
            throw new InvalidSettingsException(key + " is not among " + settings.keySet());
        }
        if (path.size() > 1) {
            set(settings.getNodeSettings(key), path.subList(1, path.size()), value);
            return;
        }
        switch (settings.getEntry(key).getType()) {
            case xint -> settings.addInt(key, Integer.parseInt(value));
            case xlong -> settings.addLong(key, Long.parseLong(value));
            case xdouble -> settings.addDouble(key, Double.parseDouble(value));
            case xboolean -> settings.addBoolean(key, Boolean.parseBoolean(value));
            default -> settings.addString(key, value);
        }
    }

    /** It goes round the table's first rows, whose strings are at hand, and makes their cells anew. */
    private PlainNode rewrite(String[] output) {
        BufferedDataTable table = Canvas.table(named.get(output[0]), Integer.parseInt(output[1]));
        long size = table.size();
        List<DataRow> first = new ArrayList<>();
        try (CloseableRowIterator rows = table.iterator()) {
            while (rows.hasNext() && first.size() < 100_000) {
                first.add(rows.next());
            }
        }
        return PlainNode.source(table.getSpec(), rows -> {
            for (long index = 0; index < size; index++) {
                DataRow row = first.get((int) (index % first.size()));
                var cells = new DataCell[row.getNumCells()];
                Arrays.setAll(cells, i -> anew(row.getCell(i)));
                rows.accept(new DefaultRow(RowKey.createRowKey(index), cells));
            }
        });
    }

    private static DataCell anew(DataCell cell) {
        if (cell instanceof StringCell string) {
            return new StringCell(string.getStringValue());
        }
        return cell instanceof IntCell number ? new IntCell(number.getIntValue()) : cell;
    }

    private static PlainNode copies(Path file, int copies) {
        var text = new TextFile(file.toString(), () -> Files.newInputStream(file), StandardCharsets.UTF_8);
        Table table = CsvTable.open(text, columns -> true, CsvTable.ShortRows.ARE_REFUSED, warning -> {})
                .withNumbers();
        var spec = new DataTableSpec(IntStream.range(0, table.columns().size())
                .mapToObj(i -> new DataColumnSpecCreator(
                                table.columns().get(i).name(),
                                i > 0 && table.columns().get(i).type().isNumeric() ? DoubleCell.TYPE : StringCell.TYPE)
                        .createSpec())
                .toArray(DataColumnSpec[]::new));
        return PlainNode.source(spec, rows -> {
            List<DataCell[]> once = new ArrayList<>();
            table.read(row -> once.add(IntStream.range(0, spec.getNumColumns())
                    .mapToObj(i -> spec.getColumnSpec(i).getType().equals(DoubleCell.TYPE)
                            ? new DoubleCell(row.number(i))
                            : new StringCell(row.trimmed(i)))
                    .toArray(DataCell[]::new)));
            for (long index = 0; index < (long) copies * once.size(); index++) {
                DataCell[] cells = once.get((int) (index % once.size())).clone();
                cells[0] = copies == 1 ? cells[0] : new StringCell(index / once.size() + "-" + cells[0]);
                rows.accept(new DefaultRow(RowKey.createRowKey(index), cells));
            }
        });
    }
}
