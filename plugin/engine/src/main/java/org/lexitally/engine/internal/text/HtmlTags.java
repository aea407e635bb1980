package org.lexitally.engine.internal.text;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Removes HTML's tags, comments, scripts and styles. Most texts are not HTML, so a tag needs a name that HTML has, or an
 * attribute in quotes: {@code a < b > c}, {@code x<b and c>d}, {@code <3} and {@code <laughs>} are text.
 */
final class HtmlTags {
    /**
     * No part of a tag holds a {@code <}, so no character is read for more than one. A backslash is left from JSON, and
     * {@code <![if …]>} comes from Microsoft Word.
     */
    private static final Pattern TAG = Pattern.compile(
            "<(?<closing>\\\\?/)?(?<name>[a-z][a-z0-9:-]{0,40}+)"
                    + "(?<attributes>\\s(?:=\\s*+\"[^\"<]*+\"|=\\s*+'[^'<]*+'|[^<>])*+)?+(?:\\\\?/)?>"
                    + "|<(?:!doctype\\s|\\?xml|!\\[(?:if|endif))[^<>]*+>",
            Pattern.CASE_INSENSITIVE);

    /** With such an attribute, any name counts as a tag, since pages define elements of their own. */
    private static final Pattern QUOTED_ATTRIBUTE = Pattern.compile("\\w=\\\\?[\"']");

    /** How attributes must start for a tag to be told from words between two comparison signs. */
    private static final Pattern FIRST_ATTRIBUTE = Pattern.compile(
            "[\\s/]*+$|\\s++(?:[a-z][\\w:-]*+\\s*+=|data-|(?:allowfullscreen|async|checked|controls|defer|disabled"
                    + "|hidden|itemscope|noshade|nowrap|required|reversed|selected)\\b)",
            Pattern.CASE_INSENSITIVE);

    /** Two links in a row, and a footnote's number, are not parts of one word. */
    private static final Pattern INLINE_GAP = Pattern.compile("</a><a\\s|<sup>\\d", Pattern.CASE_INSENSITIVE);

    /** What these enclose is not prose. */
    private static final Set<String> CODE = Set.of("script", "style", "svg");

    /** These may stand inside a word, and leave no gap. */
    private static final Set<String> INLINE =
            Set.of(("a abbr acronym b bdi bdo big cite code data del dfn em font i ins"
                            + " kbd mark nobr q s samp small span strike strong sub sup time tt u var wbr")
                    .split(" "));

    /** These separate words, as a line end does. */
    private static final Set<String> BLOCK = Set.of(("address area article aside audio base blockquote body br button"
                    + " canvas caption center col colgroup dd details dialog div dl dt embed fieldset figcaption figure"
                    + " footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html iframe img input label legend li link"
                    + " main map menu meta nav noscript object ol optgroup option p param path picture pre script"
                    + " section select source style summary svg table tbody td template textarea tfoot th thead title"
                    + " tr track ul video")
            .split(" "));

    /** Text that is pasted from Microsoft Word has tags such as {@code <o:p>}. */
    private static final Pattern OFFICE = Pattern.compile("(?:[movw]|st1):.*");

    private final Matcher tag = TAG.matcher("");

    /** The names that this text has shown to be those of tags. */
    private final Set<String> ownNames = new HashSet<>();

    /** Closing tags that the rest of the text lacks. Remembering them avoids searching to the end again. */
    private final Set<String> missing = new HashSet<>();

    String remove(String text, OffsetMap edits) {
        int at = text.indexOf('<');
        if (at < 0) {
            return text;
        }
        missing.clear();
        ownNames.clear();
        tag.reset(text);
        while (at >= 0) {
            at = text.indexOf('<', Math.max(at + 1, removeAt(text, at, edits)));
        }
        return edits.result(text);
    }

    /** Returns where the markup that starts here ends, or {@code start} if there is none. */
    private int removeAt(String text, int start, OffsetMap edits) {
        int end = start;
        boolean inline = true;
        if (text.startsWith("<!--", start)) {
            end = after("-->", text, start);
        } else if (tag.region(start, text.length()).lookingAt()) {
            String name = tag.group("name") == null ? "html" : tag.group("name").toLowerCase(Locale.ROOT);
            inline = INLINE.contains(name) || OFFICE.matcher(name).matches();
            if (isMarkup(name, inline || BLOCK.contains(name))) {
                boolean code = tag.group("closing") == null && CODE.contains(name);
                end = code ? after("</" + name + ">", text, tag.end()) : tag.end();
                end = name.equals("br") ? afterLineEnd(text, end) : end;
                inline &= !INLINE_GAP.matcher(text).region(start, text.length()).lookingAt();
            }
        }
        if (end > start) {
            edits.replace(text, start, end, inline ? "" : "\n");
        }
        return end;
    }

    private boolean isMarkup(String name, boolean known) {
        String attributes = tag.group("attributes");
        if (attributes != null && QUOTED_ATTRIBUTE.matcher(attributes).find()) {
            ownNames.add(name);
            return true;
        }
        return (known || ownNames.contains(name))
                && (attributes == null || FIRST_ATTRIBUTE.matcher(attributes).lookingAt());
    }

    /** Web forms put {@code <br>} before each line end, and the two are one line break. */
    private static int afterLineEnd(String text, int at) {
        int end = text.startsWith("\r", at) ? at + 1 : at;
        return text.startsWith("\n", end) ? end + 1 : end;
    }

    /** Where the next such closer ends, or {@code from} if there is none. */
    private int after(String closer, String text, int from) {
        if (!missing.contains(closer)) {
            for (int at = text.indexOf(closer.charAt(0), from); at >= 0; at = text.indexOf(closer.charAt(0), at + 1)) {
                if (text.regionMatches(true, at, closer, 0, closer.length())) {
                    return at + closer.length();
                }
            }
            missing.add(closer);
        }
        return from;
    }
}
