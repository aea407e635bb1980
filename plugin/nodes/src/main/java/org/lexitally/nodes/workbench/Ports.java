package org.lexitally.nodes.workbench;

import static org.lexitally.nodes.bridge.Description.port;

import org.lexitally.nodes.bridge.Description;

/** The inputs that these nodes share. */
final class Ports {
    static final Description.Port TEXTS = port("Texts", "The table that you would give to Category Scorer.");
    static final Description.Port DICTIONARY =
            port("Dictionary", "The dictionary that you would give to Category Scorer.");

    private Ports() {}
}
