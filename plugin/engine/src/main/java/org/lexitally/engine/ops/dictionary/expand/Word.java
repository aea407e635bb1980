package org.lexitally.engine.ops.dictionary.expand;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.lexitally.engine.dictionary.Category;

/** A distinct token of the texts or the seeds. A punctuation mark and a seed of several words are tokens too. */
final class Word {
    /** An example has about so many characters on each side of its word. */
    private static final int REACH = 50;

    final String folded;
    final int number;

    /** Whether the scorer counts it as one word. */
    final boolean isWord;

    int count;
    String written;
    String example = "";

    /** The categories that have an entry for it. */
    Set<Category> seedOf = Set.of();

    Word(String folded, int number, boolean isWord) {
        this.folded = folded;
        this.number = number;
        this.isWord = isWord;
        written = folded;
    }

    void addSeedOf(Category category) {
        if (seedOf.isEmpty()) {
            seedOf = new HashSet<>();
        }
        seedOf.add(category);
    }

    /** Counts a use. The example is the first with a fair amount of text around it, or else the longest. */
    void see(String text, int start, int end) {
        count++;
        if (isWord && example.length() < REACH && example.length() < text.length()) {
            written = text.substring(start, end).toLowerCase(Locale.ROOT);
            int from = cut(text, start - REACH, start, 1);
            int to = cut(text, end + REACH, end, -1);
            example = (from > 0 ? "…" : "") + text.substring(from, to).strip() + (to < text.length() ? "…" : "");
        }
    }

    /** The first space on the way from {@code outer} to {@code inner}, or else the character at {@code outer}. */
    private static int cut(String text, int outer, int inner, int step) {
        if (outer <= 0 || outer >= text.length()) {
            return outer <= 0 ? 0 : text.length();
        }
        for (int at = outer; at != inner; at += step) {
            if (Character.isWhitespace(text.charAt(at))) {
                return at;
            }
        }
        return Character.isLowSurrogate(text.charAt(outer)) ? outer + step : outer;
    }
}
