package org.lexitally.engine.scoring;

import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Entry;

/**
 * What one match in a text adds to one category.
 *
 * @param start the offset of its first character in the text as written
 * @param end the offset after its last character
 * @param category the name of the category's score, which may be an ancestor of the entry's category
 * @param weight what the match adds to that category
 * @param entry the dictionary's row that puts it there
 * @param negator the words that negate it, as written, or null where none do or the settings ignore negation
 */
public record TextMatch(
        int start,
        int end,
        String category,
        double weight,
        Entry entry,
        @Nullable String negator) {}
