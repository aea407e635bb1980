package org.lexitally.nodes.bridge;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.port.PortType;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.node.impl.description.PortDescription;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Output;

/**
 * A port that a node can have. Each is a port group of its own in KNIME, so that users add and remove them singly.
 *
 * @param content the operation's input or output
 * @param optional whether a new node lacks it until the user adds it
 */
record NodePort<T>(T content, Description.Port words, boolean optional) {

    static List<NodePort<Input>> inputs(Description node) {
        return of(node.operation.inputs(), node.inputs, node.optionalInputs);
    }

    static List<NodePort<Output>> outputs(Description node) {
        List<Output> outputs = node.operation.outputs().stream()
                .filter(output -> output.isTable() || output.kind() == Output.Kind.PLOT)
                .toList();
        return of(outputs, node.outputs, node.optionalOutputs);
    }

    private static <T> List<NodePort<T>> of(List<T> contents, List<Description.Port> words, Set<String> optional) {
        return IntStream.range(0, contents.size())
                .mapToObj(i -> new NodePort<>(
                        contents.get(i),
                        words.get(i),
                        optional.contains(words.get(i).name())))
                .toList();
    }

    /** Those that a node has, given the groups of the ports that it was made with. */
    static <T> List<NodePort<T>> present(List<NodePort<T>> all, Set<String> groups) {
        return all.stream()
                .filter(port -> !port.optional || groups.contains(port.group()))
                .toList();
    }

    /** KNIME's menu shows an optional port's, and workflows store it. No two may be alike, even on opposite sides. */
    String group() {
        return optional ? words.name() : (content instanceof Input ? "Input " : "Output ") + words.name();
    }

    PortType type() {
        if (content instanceof Input input) {
            return input.is(Input.Trait.OPTIONAL) ? BufferedDataTable.TYPE_OPTIONAL : BufferedDataTable.TYPE;
        }
        return ((Output) content).isTable() ? BufferedDataTable.TYPE : ImagePortObject.TYPE;
    }

    PortDescription description() {
        String howToAdd = " Add this port with the + at the node's " + (content instanceof Input ? "left." : "right.");
        return optional
                ? PortDescription.dynamicPort(group(), words.name(), words.description() + howToAdd)
                : PortDescription.fixedPort(words.name(), words.description());
    }
}
