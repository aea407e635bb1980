package org.lexitally.nodes.dictionary;

import org.lexitally.nodes.bridge.Description;

/** The Category Matcher node. */
public final class CategoryMatcherNodeFactory2 extends CategoryMatcherNodeFactory {
    @Override
    protected Description description() {
        return super.description().optionalInputs("Names");
    }
}
