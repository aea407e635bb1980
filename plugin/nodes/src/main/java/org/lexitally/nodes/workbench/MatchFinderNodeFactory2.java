package org.lexitally.nodes.workbench;

import org.lexitally.nodes.bridge.Description;

/** The Match Finder node. */
public final class MatchFinderNodeFactory2 extends MatchFinderNodeFactory {
    @Override
    protected Description description() {
        return super.description().optionalInputs("Stop words", "Cues");
    }
}
