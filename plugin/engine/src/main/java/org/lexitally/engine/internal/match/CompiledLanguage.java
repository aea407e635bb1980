package org.lexitally.engine.internal.match;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.text.Language;

/**
 * The entries that serve one language, ready for matching. Threads share it.
 *
 * @param stemmedAs the language of the texts, where stems or stop words depend on it
 * @param stopWords folded by the rules
 * @param slotCount how many categories all languages have together
 */
record CompiledLanguage(
        Matcher matcher,
        TextRules rules,
        @Nullable Language stemmedAs,
        Set<String> stopWords,
        int slotCount,
        EntrySample entries) {
    boolean hasCues() {
        return matcher.cues != null;
    }
}
