package org.lexitally.nodes.dictionary;

import org.lexitally.nodes.bridge.Description;

/** The Dictionary Checker node. */
public final class DictionaryCheckerNodeFactory2 extends DictionaryCheckerNodeFactory {
    @Override
    protected Description description() {
        return super.description().optionalInputs("Corpus");
    }
}
