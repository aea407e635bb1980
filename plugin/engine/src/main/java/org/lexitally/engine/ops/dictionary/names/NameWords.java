package org.lexitally.engine.ops.dictionary.names;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.text.Folding;

/** A category's path as words, whatever its case, accents and punctuation: 01 Harm Virtue has those of HarmVirtue. */
final class NameWords {
    /** How alike two names are, from least to most. */
    enum Likeness {
        NONE,
        /** They share half of their words, as HarmVirtue and HarmVice do. That is never enough for a suggestion. */
        PARTLY,
        /** Each word has its like in the other name. */
        SIMILAR,
        SAME
    }

    /** A number, a word up to the next capital, or the sign in affect+. */
    private static final Pattern WORD =
            Pattern.compile("\\p{N}+|\\p{Lu}+(?!\\p{Ll})|\\p{L}[\\p{L}\\p{M}&&[^\\p{Lu}]]*|[-+]$");

    /** The second Moral Foundations Dictionary has other names for three of the foundations. */
    private static final Map<String, String> SYNONYMS =
            Map.of("care", "harm", "loyalty", "ingroup", "sanctity", "purity");

    private static final int SHORTEST_ABBREVIATION = 3;
    private static final int SHORTEST_MISSPELT = 5;

    final Category category;

    /** The number that opens the name, with no zeros before it, or an empty string. */
    private final String number;

    private final List<String> words;
    private final String letters;

    NameWords(Category category) {
        this.category = category;
        List<String> all = WORD.matcher(Folding.withoutAccents(category.toString()))
                .results()
                .map(MatchResult::group)
                .map(Folding::caseless)
                .toList();
        boolean numbered = all.size() > 1 && Character.isDigit(all.get(0).charAt(0));
        number = numbered ? all.get(0).replaceFirst("^0+(?=.)", "") : "";
        words = all.subList(numbered ? 1 : 0, all.size());
        letters = String.join("", words);
    }

    Likeness likeness(NameWords other) {
        if (letters.isEmpty() || other.letters.isEmpty()) {
            return Likeness.NONE;
        }
        boolean numbersFit = number.isEmpty() || other.number.isEmpty() || number.equals(other.number);
        if (numbersFit && letters.equals(other.letters)) {
            return Likeness.SAME;
        }
        long shared = wordsIn(other) + other.wordsIn(this);
        int all = words.size() + other.words.size();
        return numbersFit && shared == all ? Likeness.SIMILAR : 2 * shared >= all ? Likeness.PARTLY : Likeness.NONE;
    }

    private long wordsIn(NameWords other) {
        return words.stream()
                .filter(word -> other.words.stream().anyMatch(its -> areAlike(word, its)))
                .count();
    }

    /** Opposites such as moral and immoral differ at the start, so a slip must leave the first two letters. */
    private static boolean areAlike(String one, String other) {
        if (SYNONYMS.getOrDefault(one, one).equals(SYNONYMS.getOrDefault(other, other))) {
            return true;
        }
        int shorter = Math.min(one.length(), other.length());
        return shorter >= SHORTEST_ABBREVIATION
                && Character.isLetter(one.charAt(0))
                && one.regionMatches(0, other, 0, 2)
                && (one.regionMatches(0, other, 0, shorter)
                        || (shorter >= SHORTEST_MISSPELT && Suggestion.isNear(one, other)));
    }
}
