package org.lexitally.engine.internal.text;

import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.translate.EntityArrays;
import org.jspecify.annotations.Nullable;

/** Decodes a text's HTML entities. */
final class HtmlEntities {
    /** What follows the ampersand. Some exports lose the semicolon of the commonest names. */
    private static final Pattern ENTITY = Pattern.compile(
            "#(?<decimal>\\d{1,7});|#x(?<hex>\\p{XDigit}{1,6});|(?<name>[a-z][a-z0-9]{1,7});"
                    + "|(?<bare>(?-i:amp|lt|gt|quot|nbsp))(?![\\p{L}\\d=])",
            Pattern.CASE_INSENSITIVE);

    private final Matcher entity = ENTITY.matcher("");

    String decode(String text, OffsetMap edits) {
        for (int at = text.indexOf('&'); at >= 0; at = text.indexOf('&', at + 1)) {
            int name = afterAmpersands(text, at);
            String meant = entity.reset(text).region(name, text.length()).lookingAt() ? meant() : null;
            int end = meant != null ? entity.end() : name;
            if (end > at + 1) {
                edits.replace(text, at, end, meant != null ? meant : "&");
            }
        }
        return edits.result(text);
    }

    /** Exports are often escaped more than once, which puts "amp;" before the name. */
    private static int afterAmpersands(String text, int at) {
        int end = at + 1;
        while (text.regionMatches(true, end, "amp;", 0, 4)) {
            end += 4;
        }
        return end;
    }

    private @Nullable String meant() {
        String name = entity.group("name") != null ? entity.group("name") : entity.group("bare");
        if (name != null) {
            return Names.ALL.getOrDefault(name, Names.ALL.get(name.toLowerCase(Locale.ROOT)));
        }
        String hex = entity.group("hex");
        String digits = hex != null ? hex : entity.group("decimal");
        int c = Integer.parseInt(digits, hex != null ? 16 : 10);
        if (c >= 0x80 && c < 0xa0) {
            // Browsers read these as Windows does, so that &#146; is an apostrophe.
            return new String(new byte[] {(byte) c}, Charset.forName("windows-1252"));
        }
        return c > 0 && c <= Character.MAX_CODE_POINT ? Character.toString(c) : null;
    }

    /** Those of HTML 4 and XML, loaded on first use. */
    private static final class Names {
        static final Map<String, String> ALL = Stream.of(
                        EntityArrays.BASIC_UNESCAPE,
                        EntityArrays.APOS_UNESCAPE,
                        EntityArrays.ISO8859_1_UNESCAPE,
                        EntityArrays.HTML40_EXTENDED_UNESCAPE)
                .flatMap(names -> names.entrySet().stream())
                .collect(Collectors.toMap(
                        name -> name.getKey()
                                .subSequence(1, name.getKey().length() - 1)
                                .toString(),
                        name -> name.getValue().toString()));

        private Names() {}
    }
}
