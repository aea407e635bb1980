package org.lexitally.engine.ops.text.transcript;

import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** The tags and entities in the text of WebVTT and SRT. Anything else in angle brackets is text. */
final class CueMarkup {
    /** Opens a voice span, as in {@code <v.loud Anna>}. */
    static final Pattern VOICE = Pattern.compile("<v(?:\\.[^\\s<>]*)?(?:\\s(?<name>[^<>]*))?>");

    /** The text of rt spells out the word before it, and goes with its tags. */
    private static final Pattern TAG = Pattern.compile("(?i)<rt\\b[^<>]*>[^<]*|</?(?:[cibus]|ruby|rt)(?:\\.[^\\s<>]*)?>"
            + "|</?(?:v|lang|font)\\b[^<>]*>|(?<break><br ?/?>)|<" + TimeStamps.TIME
            + ">|\\{\\\\[^{}]*\\}|\\{/?[biu]\\}");

    private CueMarkup() {}

    static String remove(String text, Report report) {
        return decode(
                !hasTags(text)
                        ? text
                        : TAG.matcher(text).replaceAll(tag -> {
                            report.add(Report.Kind.TAG);
                            return tag.group(1) == null ? "" : " ";
                        }));
    }

    /** The text without tags, for comparing. */
    static String bare(String text) {
        return hasTags(text) ? TAG.matcher(text).replaceAll("").strip() : text;
    }

    static boolean hasTags(String text) {
        return text.indexOf('<') >= 0 || text.indexOf('{') >= 0;
    }

    static String decode(String text) {
        return text.indexOf('&') < 0
                ? text
                : StringEscapeUtils.unescapeHtml4(text.replace("&apos;", "'"))
                        .replace('\u00a0', ' ')
                        .replaceAll("[\\u200e\\u200f]", "");
    }
}
