package org.lexitally.engine.ops.dictionary.translate;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.internal.text.Stemmer;
import org.lexitally.engine.text.Language;

/** Groups the forms of a word in one language: by their stem, or without a stemmer by their first letters. */
final class InflectionRule {
    /** A shorter stem catches unrelated words. */
    private static final int SHORTEST_STEM = 3;

    /** Without a stemmer, so many letters stand before the wildcard. */
    private static final int PREFIX = 5;

    private static final int ALIGNED_LETTERS = 4;

    private final @Nullable Stemmer stemmer;

    /** The text of an entry, and what it is compared with. */
    record Pattern(String text, Match match) {
        /** The entry for this one folded word. */
        static Pattern exact(String word) {
            return new Pattern(Entry.literal(word), Match.WORD);
        }
    }

    InflectionRule(Language language) {
        stemmer = Stemmer.of(language).orElse(null);
    }

    /** The entry that matches this folded word in all its forms, where there is one. */
    Optional<Pattern> of(String word) {
        if (!word.codePoints().allMatch(InflectionRule::spellsWord)) {
            return Optional.empty();
        }
        if (stemmer == null) {
            return length(word) < PREFIX
                    ? Optional.empty()
                    : Optional.of(new Pattern(start(word, PREFIX) + "*", Match.WORD));
        }
        String stem = stemmer.stem(word);
        // The scorer may stem an entry again, so a stem that is cut further would match other words than were judged.
        return length(stem) < SHORTEST_STEM || !stemmer.stem(stem).equals(stem)
                ? Optional.empty()
                : Optional.of(new Pattern(stem, Match.STEM));
    }

    /** What the alignment takes the word for. A small corpus has too few uses of each form to align it by itself. */
    String alignedAs(String word) {
        return start(stemmer == null ? word : stemmer.stem(word), ALIGNED_LETTERS);
    }

    private static boolean spellsWord(int character) {
        return Character.isAlphabetic(character) || Character.getType(character) == Character.NON_SPACING_MARK;
    }

    private static int length(String word) {
        return word.codePointCount(0, word.length());
    }

    private static String start(String word, int letters) {
        return word.substring(0, word.offsetByCodePoints(0, Math.min(letters, length(word))));
    }
}
