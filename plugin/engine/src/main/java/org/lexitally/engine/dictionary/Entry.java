package org.lexitally.engine.dictionary;

import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;

/**
 * One row of a dictionary table: one entry in one category.
 *
 * @param text a word, phrase, emoticon or emoji, in which {@code *} is a wildcard and {@code \*} a star; null where
 *     the row only declares its category
 * @param language null where the entry serves every language
 * @param dictionary the source's name, or empty
 */
public record Entry(
        Category category,
        @Nullable String text,
        @Nullable Language language,
        double weight,
        String dictionary,
        Match match,
        Overlap overlap,
        @Nullable Condition condition) {

    /** The text of an entry that matches just this word. The stars of {@code f**k} are no wildcards. */
    public static String literal(String word) {
        return word.replace("*", "\\*");
    }

    public Entry in(Language other) {
        return new Entry(category, text, other, weight, dictionary, match, overlap, condition);
    }

    /** Another row with this one's language, source, match and overlap. */
    public Entry variant(Category in, @Nullable String newText, double newWeight, @Nullable Condition onlyIf) {
        return new Entry(in, newText, language, newWeight, dictionary, match, overlap, onlyIf);
    }
}
