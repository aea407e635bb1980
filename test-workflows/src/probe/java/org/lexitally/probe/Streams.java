package org.lexitally.probe;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.util.NodeExecutionJobManagerPool;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeContainer;
import org.knime.core.node.workflow.NodeID;
import org.knime.core.node.workflow.SubNodeContainer;
import org.knime.core.node.workflow.WorkflowAnnotationID;
import org.knime.core.node.workflow.WorkflowManager;

/** Runs nodes under the streaming executor. */
final class Streams {
    private static final String EXECUTOR = "org.knime.core.streaming.SimpleStreamerNodeExecutionJobManagerFactory";
    private static final int ROWS = 50_000;

    private Streams() {}

    /**
     * Runs these workflows, and then a copy of each node that can stream, in a component of its own. The report is that
     * of {@link SavedWorkflows}, with the stages "whole" and "streamed".
     */
    static List<String> compare(List<String> workflows) throws Exception {
        List<String> report = new ArrayList<>();
        for (String workflow : workflows) {
            Path folder = Path.of(workflow);
            try (Canvas canvas = Canvas.open(folder)) {
                for (NativeNodeContainer node : canvas.ours()) {
                    if (node.getNrInPorts() > 1
                            && node.getNodeModel().getInputPortRoles()[0].isStreamable()
                            && canvas.execute(node)) {
                        String place = SavedWorkflows.place(folder, node);
                        report.addAll(lines("whole\t" + place, node));
                        report.addAll(lines("streamed\t" + place, streamed(canvas, canvas.copy(node))));
                    }
                }
            }
        }
        return report;
    }

    private static List<String> lines(String place, NativeNodeContainer node) throws Exception {
        return Stream.concat(SavedWorkflows.parts(node).stream(), Stream.of("warning\ttext\t" + Canvas.message(node)))
                .map(part -> place + "\t" + part)
                .toList();
    }

    private static NativeNodeContainer streamed(Canvas canvas, NativeNodeContainer node) throws Exception {
        List<NodeContainer> inside = new ArrayList<>(List.of(node));
        // The executor keeps only the tables of which a node needs the whole.
        for (int port = 1; port < node.getNrOutPorts(); port++) {
            if (node.getOutPort(port).getPortType().equals(BufferedDataTable.TYPE)) {
                NativeNodeContainer taker = canvas.add(PlainNode.tap(null));
                canvas.workflow().addConnection(node.getID(), port, taker.getID(), 1);
                inside.add(taker);
            }
        }
        return new Canvas(stream(canvas, inside.toArray(NodeContainer[]::new)).getWorkflowManager())
                .ours()
                .get(0);
    }

    /**
     * Its one order is a folder to work in. For each place of the dictionary, a line of the report has the share of its
     * input that the scorer had taken when its first row came out, and the number of rows that came out.
     */
    static List<String> leads(List<String> orders) throws Exception {
        List<String> report = new ArrayList<>();
        try (Canvas canvas = Canvas.empty(Path.of(orders.get(0)))) {
            Step texts = Step.table(
                    canvas,
                    List.of("text"),
                    IntStream.range(0, ROWS)
                            .mapToObj(row -> List.<Object>of("I am happy with number " + row))
                            .toList());
            Step words = Step.table(canvas, List.of("Category", "Entry"), List.of(List.of("joy", "happy")));
            report.add("outside\t" + lead(texts, words, false));
            report.add("ours\t"
                    + lead(
                            texts,
                            Step.add("org.lexitally.nodes.dictionary.TableToDictionaryNodeFactory", words),
                            true));
            report.add("another\t" + lead(texts, tap(words, () -> {}), true));
        }
        return report;
    }

    private static String lead(Step texts, Step dictionary, boolean inside) throws Exception {
        var taken = new AtomicLong();
        var given = new AtomicLong();
        var lead = new AtomicLong();
        Step before = tap(texts, taken::incrementAndGet);
        Step scorer = Step.add("org.lexitally.nodes.text.CategoryScorerNodeFactory2", before, dictionary);
        Step after = tap(scorer, () -> {
            if (given.getAndIncrement() == 0) {
                lead.set(taken.get());
            }
        });
        stream(
                texts.canvas(),
                Stream.of(before, scorer, after, dictionary)
                        .limit(inside ? 4 : 3)
                        .map(Step::node)
                        .toArray(NodeContainer[]::new));
        return (double) lead.get() / ROWS + "\t" + given;
    }

    private static Step tap(Step source, Runnable atEachRow) {
        return new Step(source.canvas(), source.canvas().add(PlainNode.tap(atEachRow))).wire(source, 1, 1);
    }

    /** Makes a streamed component of these nodes, and runs it. */
    private static SubNodeContainer stream(Canvas canvas, NodeContainer... nodes) throws InterruptedException {
        WorkflowManager workflow = canvas.workflow();
        NodeID[] ids = Stream.of(nodes).map(NodeContainer::getID).toArray(NodeID[]::new);
        NodeID metanode = workflow.collapseIntoMetaNode(ids, new WorkflowAnnotationID[0], "Streamed")
                .getCollapsedMetanodeID();
        NodeID id = workflow.convertMetaNodeToSubNode(metanode).getConvertedNodeID();
        workflow.setJobManager(
                id, NodeExecutionJobManagerPool.getJobManagerFactory(EXECUTOR).getInstance());
        var component = (SubNodeContainer) workflow.getNodeContainer(id);
        canvas.execute(component);
        return component;
    }
}
