package org.lexitally.probe;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.image.png.PNGImageValue;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.NodeModel;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.webui.node.view.NodeViewFactory;

/**
 * Saves executed workflows, and opens them again. A line of the report has the stage, the workflow, a Lexitally node,
 * its factory, one of its parts (the state, a port or the view), the kind of thing that is there, and its content in
 * short. A workflow that loads with an error or a warning gets a line with the stage "fault", and one that is saved a
 * line with the stage "back end".
 */
final class SavedWorkflows {
    private final List<String> report = new ArrayList<>();

    private SavedWorkflows() {}

    /** Executes and saves these workflows, which is the stage "saved". */
    static List<String> save(List<String> workflows) throws Exception {
        var job = new SavedWorkflows();
        for (String workflow : workflows) {
            Path folder = Path.of(workflow);
            try (Canvas canvas = Canvas.open(folder)) {
                canvas.workflow().executeAllAndWaitUntilDone();
                canvas.workflow().save(folder.toFile(), new ExecutionMonitor(), true);
                job.describe("saved", folder, canvas);
                job.report.add("back end\t" + canvas.backend());
            }
        }
        return job.report;
    }

    /** Opens, resets and executes these workflows, which are the stages "opened", "reset" and "rerun". */
    static List<String> reopen(List<String> workflows) throws Exception {
        var job = new SavedWorkflows();
        for (String workflow : workflows) {
            Path folder = Path.of(workflow);
            try (Canvas canvas = Canvas.open(folder, faults -> job.report.add("fault\t" + faults))) {
                job.describe("opened", folder, canvas);
                canvas.workflow().resetAndConfigureAll();
                job.describe("reset", folder, canvas);
                canvas.workflow().executeAllAndWaitUntilDone();
                job.describe("rerun", folder, canvas);
            }
        }
        return job.report;
    }

    private void describe(String stage, Path folder, Canvas canvas) throws IOException {
        for (NativeNodeContainer node : canvas.ours()) {
            parts(node).forEach(part -> report.add(stage + "\t" + place(folder, node) + "\t" + part));
        }
    }

    static String place(Path folder, NativeNodeContainer node) {
        return folder.getFileName() + "\t#" + node.getID().getIndex() + "\t" + Canvas.factoryName(node);
    }

    @SuppressWarnings("unchecked")
    static List<String> parts(NativeNodeContainer node) throws IOException {
        if (!node.getNodeContainerState().isExecuted()) {
            return List.of("state\tnot executed\t" + Canvas.message(node));
        }
        List<String> parts = new ArrayList<>(List.of("state\texecuted\t"));
        for (int port = 1; port < node.getNrOutPorts(); port++) {
            parts.add("port " + port + "\t" + content(node.getOutPort(port).getPortObject()));
        }
        if (node.getNode().getFactory() instanceof NodeViewFactory<?> factory) {
            var view = ((NodeViewFactory<NodeModel>) factory).createNodeView(node.getNodeModel());
            try (InputStream page = view.getPage().getInputStream()) {
                parts.add("view\t" + digest("page", page.readAllBytes()));
            }
        }
        return parts;
    }

    private static String content(PortObject output) {
        if (output instanceof BufferedDataTable table) {
            List<String> columns =
                    table.getSpec().stream().map(SavedWorkflows::describe).toList();
            Sample rows = Sample.of(table);
            return digest("table", (columns + " " + rows.keys() + rows.content()).getBytes(StandardCharsets.UTF_8));
        }
        if (output instanceof ImagePortObject image && image.toDataCell() instanceof PNGImageValue png) {
            return digest("image", png.getImageContent().getByteArray());
        }
        return "nothing\t";
    }

    private static String describe(DataColumnSpec column) {
        return column + " "
                + Collections.list(column.getProperties().properties()).stream()
                        .sorted()
                        .map(key -> key + "=" + column.getProperties().getProperty(key))
                        .toList();
    }

    private static String digest(String kind, byte[] content) {
        return content.length == 0
                ? "nothing\t"
                : kind + "\t" + content.length + " bytes with hash " + Integer.toHexString(Arrays.hashCode(content));
    }
}
