package org.lexitally.engine.internal.text;

import java.nio.CharBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds URLs and e-mail addresses, bare hosts included. */
final class Links {
    /**
     * A bare host needs a country's ending and a path, or one of a few usual endings. Every repeat is bounded, so that a
     * text with no spaces takes time in proportion to its length.
     */
    private static final Pattern OPENING = Pattern.compile(
            "(?:[a-z]{2,8}://|www\\.)(?=[^\\s.])"
                    + "|[\\w.+-]{1,64}+@(?:[a-z0-9-]{1,63}+\\.){1,6}[a-z]{2,24}+"
                    + "|(?:[a-z0-9-]{1,63}+\\.){1,6}"
                    + "(?:[a-z]{2}(?=/\\w)|(?:com|org|(?-i:net|edu|gov|info|io|eu|nl|br|ro|pt|uk|fr|ru|de))\\b)",
            Pattern.CASE_INSENSITIVE);

    private static final String CLOSING_SIGNS = ".,;:!?')]}";
    private static final String NEVER_INSIDE = "\"<>";

    private final TextBuffer text;
    private final Matcher opening = OPENING.matcher("");
    private char[] matched = new char[0];

    Links(TextBuffer text) {
        this.text = text;
    }

    /** Where the link that starts here ends, or {@code start} if there is none. */
    int end(int start) {
        if (matched != text.chars) {
            matched = text.chars;
            opening.reset(CharBuffer.wrap(matched));
        }
        if (!opening.region(start, text.length).lookingAt()) {
            return start;
        }
        int end = opening.end();
        if (text.isAlphanumeric(end - 1) && text.folded(end) != '/' && !text.isWildcard(end)) {
            return end;
        }
        while (isInside(end)) {
            end = text.after(end);
        }
        while (end > opening.end() && CLOSING_SIGNS.indexOf(text.folded(end - 1)) >= 0) {
            end--;
        }
        return end;
    }

    /** Whether this link has a scheme, a path or {@code www}. */
    boolean isUrl(int start, int end) {
        return IntStream.range(start, end).anyMatch(at -> text.chars[at] == '/')
                || "www.".contentEquals(text.fold(start, Math.min(start + 4, end)));
    }

    private boolean isInside(int at) {
        int kind = text.kind(at);
        return kind == CharacterTable.SIGN
                ? text.chars[at] < 0x80 && NEVER_INSIDE.indexOf(text.chars[at]) < 0
                : kind >= CharacterTable.MARK;
    }
}
