package org.lexitally.engine.internal.text;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The traces that a text keeps of being read in the wrong encoding. */
enum Misdecoding {
    /**
     * UTF-8 has a first byte from C2 up and further bytes from 80 to BF. Each alternative is how those look in one
     * encoding, less what real words have too, such as {@code Spaß…} and {@code IRMÃ”}.
     */
    UTF_8_AS_SINGLE_BYTES(
            String.join(
                            "|",
                            // windows-1252 and ISO 8859-1: signs and emoji, Latin letters, other alphabets, Chinese
                            "â[€\\x80]|â%s[%s\\ufffd]|â\\ufffd%s|ï»¿|ï¿½|[ðđ][Ÿź\\x9f]",
                            "(?<!\\p{Lu})[ÂÃ]%s|[ÂÃÄÅ]%s\\p{Ll}|(?<=\\p{Ll})[ÄÅ]%s|È[™›˜š\\x98-\\x9b]",
                            "(?:[Î-Ñ×-Ù]%s){2}|(?:[à-ï]%s%s){2}",
                            // windows-1250, windows-1251 and Mac OS Roman
                            "(?<=\\p{Ll})[ĂĹ][\\P{L}&&%s&&[^\\xa0]]|вЂ|(?:[РС][[Ђ-Џђ-џҐґ]%s]){3}|‚Ä[ôòúùìî¶]|(?<=\\p{L})√[^\\s\\d]")
                    .replace("%s", "[\\x80-\\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"),
            "a UTF-8 file that was read in another encoding, such as windows-1252. Read it as UTF-8."),
    /** Where windows-1252 has the apostrophe and {@code œ}, ISO 8859-1 has control characters. */
    WINDOWS_AS_LATIN_1(
            "(?<=[a-zA-Z])[\\x92\\x9c][a-zA-Zà-ÿ]",
            "a windows-1252 file that was read as ISO-8859-1. Read it as windows-1252."),
    LOST_BYTES(
            "\\ufffd",
            "a file that is not UTF-8 and was read as that. Read it in its own encoding, such as windows-1252.");

    /** The first characters of those traces that are not from {@code Â} to {@code ð}. */
    private static final String OTHER_STARTS = "\u0092\u009cđĂĹвРС‚√\ufffd";

    private static final int CONTEXT = 10;

    private final Pattern trace;
    final String cause;

    Misdecoding(String trace, String cause) {
        this.trace = Pattern.compile(trace);
        this.cause = cause;
    }

    /** Whether a trace can start with this character, which is much quicker to tell. */
    private static boolean isPossible(char c) {
        return c >= 0x92 && ((c >= 'Â' && c <= 'ð') || OTHER_STARTS.indexOf(c) >= 0);
    }

    static boolean mayHaveTrace(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (isPossible(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    /** The first trace, with a few characters around it. */
    Optional<String> example(String text) {
        Matcher found = trace.matcher(text).useTransparentBounds(true);
        for (int at = 0; at < text.length(); at++) {
            if (isPossible(text.charAt(at)) && found.region(at, text.length()).lookingAt()) {
                return Optional.of(text.substring(Math.max(0, at - CONTEXT), Math.min(text.length(), at + CONTEXT))
                        .replaceAll("[\\s\\p{Cc}\\p{Cs}]+", " ")
                        .strip());
            }
        }
        return Optional.empty();
    }
}
