package org.lexitally.nodes.statistics;

import org.lexitally.nodes.bridge.Description;

/** The Language Standardizer node. */
public final class LanguageStandardizerNodeFactory3 extends LanguageStandardizerNodeFactory2 {
    @Override
    protected Description description() {
        return super.description().optionalOutputs("Variance shares");
    }
}
