package org.lexitally.nodes.bridge;

import java.util.List;
import org.knime.node.impl.description.PortDescription;

/**
 * What the node repository and the description panel show. The options come from the parameters class.
 *
 * @param icon a file beside the factory class
 * @param details XHTML, with a small example
 */
public record OldDescription(
        String name,
        String icon,
        String summary,
        String details,
        List<PortDescription> inputs,
        List<PortDescription> outputs,
        List<String> keywords) {

    public OldDescription withOutputs(int count) {
        return new OldDescription(name, icon, summary, details, inputs, outputs.subList(0, count), keywords);
    }

    public static PortDescription port(String name, String description) {
        return PortDescription.fixedPort(name, description);
    }
}
