package org.lexitally.nodes.statistics;

import org.lexitally.nodes.bridge.Description;

/** The Agreement node. */
public final class AgreementNodeFactory3 extends AgreementNodeFactory2 {
    @Override
    protected Description description() {
        return super.description().optionalOutputs("Descriptives", "Summary", "Spearman", "Rater left out", "Heat map");
    }
}
