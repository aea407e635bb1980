package org.lexitally.probe;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.config.base.ConfigEntries;
import org.knime.core.node.workflow.NativeNodeContainer;

/** An example workflow, with what a user would do to it. Its nodes go by their numbers. */
record OpenExample(Path folder, Canvas canvas, List<String> report) {
    private static final String DICTIONARY_READER = "org.lexitally.nodes.dictionary.DictionaryReaderNodeFactory";

    /** Chooses a file or folder, by its path in the workflow's folder of data. */
    OpenExample read(int node, String path) throws InvalidSettingsException {
        return set(node, "path", path);
    }

    /** Changes the first setting with this key, at any depth. It is a string or a list of them. */
    OpenExample set(int node, String key, String... values) throws InvalidSettingsException {
        new Step(canvas, node(node)).set(model -> {
            if (!change(model, key, values)) {
                throw new IllegalArgumentException("Node " + node + " of " + folder + " has no setting " + key);
            }
        });
        return this;
    }

    private static boolean change(NodeSettings settings, String key, String... values) {
        for (String name : settings.keySet()) {
            if (settings.getEntry(name) instanceof NodeSettings inner) {
                if (name.equals(key) && inner.containsKey("array-size")) {
                    settings.addStringArray(key, values);
                    return true;
                }
                if (change(inner, key, values)) {
                    return true;
                }
            } else if (name.equals(key) && settings.getEntry(name).getType() == ConfigEntries.xstring) {
                settings.addString(key, values[0]);
                return true;
            }
        }
        return false;
    }

    /** Gives these nodes, at their second input, a new Dictionary Reader with this file. */
    OpenExample dictionary(String path, int... users) throws Exception {
        NativeNodeContainer reader = canvas.add(Canvas.factory(DICTIONARY_READER));
        set(
                reader.getID().getIndex(),
                "path",
                folder.resolve("data").resolve(path).toString());
        for (int user : users) {
            canvas.workflow().addConnection(reader.getID(), 1, node(user).getID(), 2);
        }
        return this;
    }

    OpenExample reset(int node) {
        canvas.workflow().resetAndConfigureNode(node(node).getID());
        return this;
    }

    /**
     * Executes all nodes. The report gets a line with the example's name and this stage, a tab, "ran" or "stopped", and
     * each node's message. The files that were written move to a folder with the stage's name.
     */
    OpenExample run(String stage) throws Exception {
        boolean ran = canvas.workflow().executeAllAndWaitUntilDone();
        String messages = nodes().stream()
                .filter(node -> !Canvas.message(node).isEmpty())
                .map(node -> " | " + node.getName() + ": " + Canvas.message(node))
                .collect(Collectors.joining());
        report.add(folder.getFileName() + "/" + stage + "\t" + (ran ? "ran" : "stopped") + messages);
        Files.move(Files.createDirectories(folder.resolve("data/out")), folder.resolve(stage));
        return this;
    }

    List<NativeNodeContainer> nodes() {
        return canvas.workflow().getNodeContainers().stream()
                .map(NativeNodeContainer.class::cast)
                .toList();
    }

    private NativeNodeContainer node(int number) {
        return canvas.node(canvas.workflow().getID().createChild(number));
    }
}
