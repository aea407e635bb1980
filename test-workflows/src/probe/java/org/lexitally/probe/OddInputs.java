package org.lexitally.probe;

import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeLogger;
import org.knime.core.node.workflow.ConnectionContainer;
import org.knime.core.node.workflow.NativeNodeContainer;

/**
 * Runs these workflows, and then gives the first node of each kind that has inputs odd forms of them, after it was
 * configured on the proper ones. A line of the report has the factory, the port, the form, the outcome and the node's
 * message.
 */
final class OddInputs {
    /** In KNIME's log, any failure but a refusal, which is an InvalidSettingsException. */
    private static final Pattern CRASH = Pattern.compile(
            "(?m)^(?!org.knime.core.node.InvalidSettings)[a-z.]+\\.\\w+(Exception|Error)\\b.*(\\R.*)?|CODING PROBLEM.*");

    private final StringWriter log = new StringWriter();
    private final List<String> report = new ArrayList<>();
    private final Set<String> tried = new HashSet<>();

    private OddInputs() {
        NodeLogger.addWriter(log, NodeLogger.LEVEL.DEBUG, NodeLogger.LEVEL.FATAL);
    }

    static List<String> of(List<String> workflows) throws Exception {
        var job = new OddInputs();
        for (String folder : workflows) {
            try (Canvas canvas = Canvas.open(Path.of(folder))) {
                for (NativeNodeContainer node : canvas.ours()) {
                    if (!job.tried.contains(Canvas.factoryName(node))
                            && hasInput(canvas, node)
                            && canvas.execute(node)) {
                        job.tried.add(Canvas.factoryName(node));
                        job.vary(canvas, node);
                    }
                }
            }
        }
        return job.report;
    }

    /** Port 0 is that of the flow variables. */
    private static boolean hasInput(Canvas canvas, NativeNodeContainer node) {
        return canvas.workflow().getIncomingConnectionsFor(node.getID()).stream()
                .anyMatch(wire -> wire.getDestPort() > 0);
    }

    private void vary(Canvas canvas, NativeNodeContainer original) throws Exception {
        NativeNodeContainer node = canvas.copy(original);
        Map<Integer, ConnectionContainer> inputs = new TreeMap<>();
        canvas.workflow()
                .getIncomingConnectionsFor(original.getID())
                .forEach(wire -> inputs.put(wire.getDestPort(), wire));
        List<Sample> proper = outputs(original);
        List<String> names = proper.stream()
                .flatMap(table -> table.columns().stream())
                .map(Sample.Column::name)
                .toList();
        inputs.remove(0);
        for (ConnectionContainer wire : inputs.values()) {
            var input = (BufferedDataTable) canvas.workflow()
                    .getNodeContainer(wire.getSource())
                    .getOutPort(wire.getSourcePort())
                    .getPortObject();
            for (Map.Entry<String, Sample> form :
                    Sample.of(input).oddForms(names).entrySet()) {
                log.getBuffer().setLength(0);
                NativeNodeContainer feed = canvas.add(form.getValue().feed());
                canvas.workflow().addConnection(feed.getID(), 1, node.getID(), wire.getDestPort());
                canvas.execute(feed);
                boolean ran = canvas.execute(node);
                boolean differs = form.getKey().equals(Sample.LONGS)
                        && !(ran && content(outputs(node)).equals(content(proper)));
                Matcher crash = CRASH.matcher(log.toString());
                String outcome = crash.find()
                        ? "CRASHED " + crash.group().replaceAll("\\s+", " ")
                        : differs ? "DIFFERS" : ran ? "ran" : "refused";
                report.add(String.join(
                        "\t",
                        Canvas.factoryName(node),
                        "port " + wire.getDestPort(),
                        form.getKey(),
                        outcome,
                        Canvas.message(node)));
                canvas.workflow().removeNode(feed.getID());
            }
            canvas.connect(wire, node);
        }
    }

    private static List<Sample> outputs(NativeNodeContainer node) {
        return IntStream.range(1, node.getNrOutPorts())
                .mapToObj(port -> Canvas.table(node, port))
                .filter(Objects::nonNull)
                .map(Sample::of)
                .toList();
    }

    private static List<String> content(List<Sample> tables) {
        return tables.stream().map(Sample::content).toList();
    }
}
