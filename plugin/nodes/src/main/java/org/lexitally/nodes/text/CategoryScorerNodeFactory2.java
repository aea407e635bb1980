package org.lexitally.nodes.text;

import org.lexitally.nodes.bridge.Description;

/** The Category Scorer node. */
public final class CategoryScorerNodeFactory2 extends CategoryScorerNodeFactory {
    @Override
    protected Description description() {
        return super.description().optionalInputs("Stop words", "Cues");
    }
}
