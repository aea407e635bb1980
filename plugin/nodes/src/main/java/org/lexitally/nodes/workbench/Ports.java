package org.lexitally.nodes.workbench;

import static org.lexitally.nodes.bridge.OldDescription.port;

import org.knime.node.impl.description.PortDescription;

/** The inputs that these nodes share. */
final class Ports {
    static final PortDescription TEXTS = port("Texts", "The table that you would give to Category Scorer.");
    static final PortDescription DICTIONARY =
            port("Dictionary", "The dictionary that you would give to Category Scorer.");

    private Ports() {}
}
