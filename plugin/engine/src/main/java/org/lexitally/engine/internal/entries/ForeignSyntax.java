package org.lexitally.engine.internal.entries;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways in which an entry can mean something that matching does not understand. */
public enum ForeignSyntax {
    GARBLED(
            "\ufffd|[ÃÂ][\\u0080-\\u00bf]|â€|[ÐÑ][\\u0080-\\u00bf]|[\\u00a1-\\u00ff]{4}(?<![äöüß]{4})",
            "It looks garbled by a wrong encoding.", "Read the file in its own encoding, or type the entry again."),
    SPREADSHEET_ERROR(
            "^#(?:NAME\\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|WERT!|BEZUG!|NAAM\\?|NOM\\?)$",
            "It is a spreadsheet's error value, which stands where an entry was taken for a formula.",
            "Type the entry again, with an apostrophe before it."),
    MARKUP(
            "\t|</[a-z]+>|&nbsp",
            "It holds a tab or markup, and matches only with that.",
            "Keep the words alone, and give each entry a row of its own."),
    QUERY(
            "[\\p{Ll}*\")] (?:AND|NOT|NEAR(?:/\\d+)?|[wW]/\\d+) \\S",
            "It looks like a search query, and matches only as a phrase.",
            "Write the words or phrases that should count."),
    PATTERN(
            "\\p{L}(?:\\?\\p{L}|\\[[^?\\]]+]|\\([\\p{L}|]+\\)|\\.[*+]\\p{L})|\\\\[bwds](?!\\p{L}{2}/)|^\\^\\p{L}{4}|\\p{L}{2}\\$$"
                    + "|\\p{L}{2}(?:\\.[*+]$|\\)[+*?{]|\\{\\d)|^/.*\\p{L}{2}.*/$|^[\\[(]\\p{L}+[\\])]\\p{L}{2}",
            "It looks like a regular expression, and matches only those very characters.",
            "Write each spelling as an entry, or use * for any characters and [?] for one."),
    TRUNCATION(
            "^(?!anti-|neo-|non-|pro-|pseudo-)\\p{L}{3,}(?:[-…%~]|\\.\\.\\.)$",
            "Its last sign may stand for any ending, and matches only itself.", "End it with * for any ending."),
    REMARK(
            "\\p{L} \\(\\p{L}[\\p{L}. ]*\\)$|^\\(\\p{L}+\\) \\p{L}",
            "It has a remark in brackets, and matches only with that remark.",
            "Remove the remark."),
    ALTERNATIVES(
            "\\p{L}{2}\\*? ?/ ?\\p{L}{2}",
            "It looks like alternatives, and matches only with its slash.", "Give each word a row of its own.");

    public final String detail;
    public final String remedy;

    @SuppressWarnings("ImmutableEnumChecker") // A pattern is immutable.
    private final Pattern sign;

    ForeignSyntax(String sign, String detail, String remedy) {
        this.sign = Pattern.compile(sign);
        this.detail = detail;
        this.remedy = remedy;
    }

    public static Optional<ForeignSyntax> of(String entry) {
        return isPlainWord(entry)
                ? Optional.empty()
                : Stream.of(values())
                        .filter(kind -> kind.sign.matcher(entry).find())
                        .findFirst();
    }

    /** Nearly all entries are, and this is much faster than the patterns. */
    private static boolean isPlainWord(String entry) {
        for (int i = 0; i < entry.length(); i++) {
            char c = entry.charAt(i);
            if (c != '*' && !(Character.isLetterOrDigit(c) && (c < 0x80 || c > 0xff))) {
                return false;
            }
        }
        return true;
    }
}
