package org.lexitally.engine.dictionary;

import java.util.List;

/**
 * The context that an entry needs, from LIWC's conditional forms.
 *
 * @param negated whether the entry needs the context to be absent
 * @param words the neighbouring words, written like an entry; empty for {@link Kind#PRECEDED_BY_CATEGORY}
 * @param categories for that kind, the categories of which the word before must be in one; otherwise empty
 */
public record Condition(Kind kind, boolean negated, String words, List<Category> categories) {

    /** Where the context stands, and what it is. */
    public enum Kind {
        FOLLOWED_BY,
        PRECEDED_BY,
        PRECEDED_BY_CATEGORY
    }
}
