package org.lexitally.nodes.bridge;

import java.util.List;
import org.lexitally.engine.api.Operation;

/**
 * What makes a node of an operation: its dialog, and what the node repository and the description panel show.
 *
 * @param icon a file beside the factory class
 * @param details XHTML, with a small example
 */
public record Description(
        Operation operation,
        Class<? extends Parameters> parameters,
        String name,
        String icon,
        String summary,
        String details,
        List<Port> inputs,
        List<Port> outputs,
        List<String> keywords) {
    /** The words for a port or a view. */
    public record Port(String name, String description) {}

    public static Port port(String name, String description) {
        return new Port(name, description);
    }
}
