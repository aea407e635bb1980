package org.lexitally.engine.internal.match;

import com.ibm.icu.lang.UCharacter;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.lexitally.engine.internal.text.Tokenizer;

/**
 * A pattern with a wildcard that is not just a star at its end. Each piece between stars takes its first place in the
 * word, and is never tried again, so the time grows with the word and not with the number of stars.
 */
final class Glob {
    final int pattern;
    private final List<String> pieces;

    Glob(int pattern, String token) {
        this.pattern = pattern;
        pieces = List.of(token.split(String.valueOf(Tokenizer.WILDCARD), -1));
    }

    /** The longest run of characters that a word must hold, which may be none. */
    String longestFixed() {
        return pieces.stream()
                .flatMap(piece -> Stream.of(piece.split(String.valueOf(Tokenizer.ANY_ONE), -1)))
                .max(Comparator.comparingInt(String::length))
                .orElseThrow();
    }

    boolean fits(String word) {
        int at = end(pieces.get(0), word, 0);
        int last = pieces.size() - 1;
        for (int i = 1; i <= last && at >= 0; i++) {
            at = search(pieces.get(i), word, at, i == last);
        }
        return at == word.length();
    }

    /** Where the piece first ends, from here on, or -1. The last piece must end the word. */
    private static int search(String piece, String word, int from, boolean last) {
        // A wildcard may take a character of two chars.
        for (int start = last ? Math.max(from, word.length() - 2 * piece.length()) : from;
                start <= word.length();
                start++) {
            int end = end(piece, word, start);
            if (last ? end == word.length() : end >= 0) {
                return end;
            }
        }
        return -1;
    }

    /** Where the piece ends if it starts here, or -1. */
    private static int end(String piece, String word, int start) {
        int at = start;
        for (int i = 0; i < piece.length(); i++) {
            boolean any = piece.charAt(i) == Tokenizer.ANY_ONE;
            if (at == word.length()
                    || (any ? !isLetterOrDigit(word.codePointAt(at)) : word.charAt(at) != piece.charAt(i))) {
                return -1;
            }
            at += any ? Character.charCount(word.codePointAt(at)) : 1;
        }
        return at;
    }

    private static boolean isLetterOrDigit(int c) {
        return UCharacter.isUAlphabetic(c) || UCharacter.isDigit(c);
    }
}
