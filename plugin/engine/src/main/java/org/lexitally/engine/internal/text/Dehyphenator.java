package org.lexitally.engine.internal.text;

import com.ibm.icu.lang.UCharacter;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Joins the two halves of a word that a hyphen breaks at a line end. The text does not show whether the hyphen is part
 * of the word, as in {@code well-known}, or not, as in {@code government}. So the word gets its likelier spelling and a
 * {@link #BREAK}, and entries match it in both. The lists are model-written.
 */
final class Dehyphenator {
    /** Stands where the line ended. It is Unicode's invisible separator, so the rules for words pass over it. */
    static final char BREAK = '\u2063';

    private static final char SOFT_HYPHEN = '\u00ad';

    /** How an Excel file spells the first half of a Windows line end. Some of its readers leave that in the text. */
    private static final String EXCEL_RETURN = "_x000D_";

    /** These open a compound more often than they are the first syllable of a word. */
    private static final Set<String> COMPOUND_OPENERS = Set.of("all", "half", "ill", "non", "self", "well");

    /** These may stand before a name, as in {@code anti-American}. */
    private static final Set<String> PREFIXES = Set.of("anti", "ex", "mid", "neo", "non", "post", "pre", "pro", "un");

    private final CharacterTable alphabet;
    private final Set<String> conjunctions;
    private final Set<String> clitics;

    Dehyphenator(CharacterTable alphabet, Grammar grammar) {
        this.alphabet = alphabet;
        conjunctions = Set.of(grammar.conjunctions().split(" "));
        clitics = Set.of(grammar.unmistakableEnclitics().split(" "));
    }

    /** The ways to spell a folded word that has a {@link #BREAK}: with no hyphen at any, and with one at each. */
    static List<String> spellings(String word) {
        String bare = word.replace("-" + BREAK, String.valueOf(BREAK));
        return List.of(bare.replace(String.valueOf(BREAK), ""), bare.replace(BREAK, '-'));
    }

    String join(String text, OffsetMap edits) {
        int first = text.indexOf('\n');
        char lineEnd = first >= 0 ? '\n' : '\r';
        for (int at = first >= 0 ? first : text.indexOf(lineEnd); at >= 0; at = text.indexOf(lineEnd, at + 1)) {
            int hyphen = at > 0 && lineEnd == '\n' && text.charAt(at - 1) == '\r' ? at - 2 : at - 1;
            while (hyphen >= 0 && isBlank(text.charAt(hyphen))) {
                hyphen--;
            }
            if (hyphen > 0 && isHyphen(text.charAt(hyphen))) {
                joinAt(text, hyphen, at + 1, edits);
            } else if (text.startsWith(EXCEL_RETURN, at - EXCEL_RETURN.length())) {
                edits.replace(text, at - EXCEL_RETURN.length(), at, "");
            }
        }
        return edits.result(text);
    }

    private void joinAt(String text, int hyphen, int nextLine, OffsetMap edits) {
        int next = nextLine;
        while (next < text.length() && isBlank(text.charAt(next))) {
            next++;
        }
        // Portuguese and Polish repeat a word's own hyphen on the next line.
        boolean repeated = text.startsWith("-", next);
        next += repeated ? 1 : 0;
        int start = hyphen;
        while (start > 0 && isInWord(text.charAt(start - 1))) {
            start--;
        }
        int end = next;
        while (end < text.length() && isInWord(text.charAt(end))) {
            end++;
        }
        if (start == hyphen || end == next) {
            return;
        }
        String head = Folding.composed(text.substring(start, hyphen));
        String tail = Folding.composed(text.substring(next, end));
        if (text.charAt(hyphen) == SOFT_HYPHEN) {
            edits.replace(text, hyphen, next, String.valueOf(BREAK));
        } else if (areOneWord(head, tail, text, end)) {
            // A word that has other hyphens is broken at one of them.
            boolean kept =
                    repeated || text.startsWith("-", start - 1) || text.startsWith("-", end) || keepsHyphen(head, tail);
            edits.replace(text, hyphen, next, (kept ? "-" : "") + BREAK);
        }
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t' || c == '\f' || c == '\u00a0';
    }

    private static boolean isHyphen(char c) {
        return c == '-' || c == '‐' || c == '‑' || c == SOFT_HYPHEN;
    }

    private boolean isInWord(char c) {
        return alphabet.code(c) >>> 16 >= CharacterTable.MARK;
    }

    /** Not in "pre- and post-war", before a link, or where a speaker breaks off and the next line starts anew. */
    private boolean areOneWord(String head, String tail, String text, int end) {
        if (conjunctions.contains(lowerCase(tail)) || text.startsWith("://", end) || head.equals("I")) {
            return false;
        }
        return !isCapitalized(tail) || (!text.startsWith(":", end) && (isCapitalized(head) || PREFIXES.contains(head)));
    }

    /** No typesetter splits off a number or a single letter as a syllable. */
    private boolean keepsHyphen(String head, String tail) {
        char last = head.charAt(head.length() - 1);
        return Math.min(head.length(), tail.length()) == 1
                || UCharacter.isDigit(last)
                || UCharacter.isDigit(tail.charAt(0))
                || (isCapitalized(tail) && (UCharacter.isULowercase(last) || UCharacter.isULowercase(tail.charAt(1))))
                || COMPOUND_OPENERS.contains(lowerCase(head))
                || clitics.contains(lowerCase(tail));
    }

    private static boolean isCapitalized(String word) {
        return UCharacter.isUUppercase(word.charAt(0));
    }

    private static String lowerCase(String word) {
        return word.toLowerCase(Locale.ROOT);
    }
}
