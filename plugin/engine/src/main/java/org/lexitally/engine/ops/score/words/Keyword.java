package org.lexitally.engine.ops.score.words;

import org.jspecify.annotations.Nullable;

/** A term's result in one comparison. */
record Keyword(CountedTerm term, Comparison comparison, Keyness keyness, double adjustedP) {

    int groupCount() {
        return term.count(comparison.group());
    }

    int referenceCount() {
        return comparison.referenceCount(term);
    }

    @Nullable
    String note() {
        if (!comparison.isPossible()) {
            return "One side has no words in this language.";
        }
        return groupCount() == 0 || referenceCount() == 0 ? "The log ratio takes 0 as 0.5." : null;
    }
}
