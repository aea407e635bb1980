package org.lexitally.engine.dictionary;

import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;

/** The name and the language that a file's entries get, unless it gives them its own. */
public record Origin(String dictionary, @Nullable Language language) {
    public static final Origin NONE = new Origin("", null);

    public Entry entry(Category category, @Nullable String text, double weight, @Nullable Condition condition) {
        return new Entry(category, text, language, weight, dictionary, Match.WORD, Overlap.CATEGORY, condition);
    }
}
