package org.lexitally.nodes.matchinglaw;

import org.lexitally.nodes.bridge.Description;

/** The Matching Law node. */
public final class MatchingLawNodeFactory2 extends MatchingLawNodeFactory {
    @Override
    protected Description description() {
        return super.description().optionalOutputs("Baseline");
    }
}
