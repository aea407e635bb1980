package org.lexitally.engine.internal.sheet;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.io.ReadingSettings;

/** Splits a cell that lists several entries or categories. */
public final class Lists {
    /** Emoticons, numbers and remarks in brackets keep their commas. */
    private static final Pattern BETWEEN_ITEMS = Pattern.compile(
            "(?:(?<=\\S) ?[,;]\\s+(?:(?:and|or|und|oder|&) (?=[^,;]+$))?|(?<=[\\p{L}\\p{M}*])(?:[,;](?=[\\p{L}*#@]|$)| ?\\| ?(?=\\p{L}{2})| OR )"
                    + "|(?<=[\\p{L}*]['\"])(?:[,;]| OR )|[、，；،\\r\\n])(?![\\p{L}|,. ]{1,40}\\))");

    /** As Python, JSON and R write a list. */
    private static final Pattern BRACKETED =
            Pattern.compile("(?s)(?:[\\[{]|c?\\()\\s*+(['\"].*['\"]|\\p{L}[^\\[\\]()]*, [^\\[\\]()]*),?\\s*[\\]})]");

    private static final Pattern QUOTED =
            Pattern.compile("[\"“„«]([^\"“”]*[\\p{L}\\p{N}][^\"“”]*)[\"”“»]|['‘](\\p{L}.*[\\p{L}*])['’]");
    private static final Pattern AND_SO_ON = Pattern.compile("(?i)etc\\.?|usw\\.?|\\.\\.\\.|…");

    private Lists() {}

    /** The items of a cell such as {@code Sorge*, Angst} or {@code ['glad', 'merry']}. */
    public static List<String> items(String cell) {
        return StringUtils.containsAny(cell, ",;|、，；،\r\n[(") || cell.contains(" OR ")
                ? items(cell, BETWEEN_ITEMS)
                : List.of(cell);
    }

    /** Whether the user has said if, or by what, the entries in a cell are separated. */
    public static boolean areSettled(Settings settings) {
        return settings.has(ReadingSettings.LISTS) || settings.has(ReadingSettings.LIST_SEPARATORS);
    }

    static boolean isList(String cell) {
        return items(cell).size() > 1;
    }

    static List<String> items(String cell, Pattern between) {
        Matcher bracketed = BRACKETED.matcher(cell);
        boolean inBrackets = bracketed.matches();
        List<String> items = between.splitAsStream(inBrackets ? bracketed.group(1) : cell)
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
        if (items.size() < 2 && !inBrackets) {
            return items.isEmpty() ? List.of(cell) : items;
        }
        // A full stop ends the list, unless it lists abbreviations.
        boolean stop = cell.indexOf('.') == cell.length() - 1;
        return items.stream()
                .filter(item -> !AND_SO_ON.matcher(item).matches())
                .map(item ->
                        unquoted(stop && item.matches(".*\\p{L}{3}\\.") ? item.substring(0, item.length() - 1) : item))
                .toList();
    }

    public static Ambiguity ambiguity(String cell, String separator) {
        return new Ambiguity(
                "\"" + ReadSummary.shortened(cell)
                        + "\" may be one entry or several. The settings on lists in cells decide.",
                Proposal.of(ReadingSettings.LIST_SEPARATORS, separator));
    }

    static String unquoted(String text) {
        if (text.isEmpty() || Character.isLetter(text.charAt(0))) {
            return text;
        }
        Matcher quoted = QUOTED.matcher(text);
        return quoted.matches() ? Objects.requireNonNullElse(quoted.group(1), quoted.group(2)) : text;
    }

    /** From the setting, in which spaces set the separators apart. One that is a word stands between spaces. */
    static Pattern between(String separators) {
        return Pattern.compile(Stream.of(separators.strip().split("\\s+"))
                .map(each -> each.equalsIgnoreCase("space") || each.isEmpty()
                        ? "\\s+"
                        : each.matches("\\p{L}+") ? "(?<=\\s)" + each + "\\s" : Pattern.quote(each))
                .collect(Collectors.joining("|", "", "|[\\r\\n]")));
    }
}
