package org.lexitally.engine.internal.sheet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.csv.CsvOutput;

/** Shows in a few lines what was read, for a dialog or a refusal. */
public final class ReadSummary {
    private static final int MOST_LINES = 5;
    private static final int MOST_ITEMS = 6;
    private static final int LONGEST_ITEM = 40;

    private ReadSummary() {}

    /** The counts of languages, categories and entries, and the first few of each. */
    public static String of(Dictionary dictionary) {
        Map<Category, List<Entry>> categories = new LinkedHashMap<>();
        Set<String> languages = new LinkedHashSet<>();
        for (Entry entry : dictionary.entries()) {
            List<Entry> own = categories.computeIfAbsent(entry.category(), category -> new ArrayList<>());
            if (entry.text() != null) {
                own.add(entry);
            }
            if (entry.language() != null) {
                languages.add(entry.language().tag());
            }
        }
        var text = new StringBuilder()
                .append(Counted.of(
                        categories.values().stream().mapToInt(List::size).sum(), "entry", "entries"))
                .append(" in ")
                .append(Counted.of(categories.size(), "category", "categories"))
                .append(
                        languages.isEmpty()
                                ? ", for every language:"
                                : " and " + Counted.of(languages.size(), "language") + " ("
                                        + first(List.copyOf(languages), each -> each, ", ") + "):");
        categories.entrySet().stream()
                .limit(MOST_LINES)
                .forEach(category -> text.append("\n  ")
                        .append(shortened(category.getKey().toString()))
                        .append(" (" + category.getValue().size() + "): ")
                        .append(first(category.getValue(), ReadSummary::entry, " | ")));
        if (categories.size() > MOST_LINES) {
            text.append("\n  and ").append(categories.size() - MOST_LINES).append(" more");
        }
        return text.toString();
    }

    private static String entry(Entry entry) {
        return entry.text()
                + (entry.match() == Match.STEM ? " (stem)" : "")
                + (entry.weight() == 1 ? "" : " = " + CsvOutput.cell(entry.weight()));
    }

    /** A line for each of the first rows. */
    static String of(Sheet sheet) {
        return sheet.lines.stream()
                .limit(MOST_LINES)
                .map(line -> "\n  " + line.number + ": " + first(line.cells(), cell -> cell, " | "))
                .collect(Collectors.joining());
    }

    private static <T> String first(List<T> items, Function<T, String> text, String between) {
        return items.stream()
                        .limit(MOST_ITEMS)
                        .map(text)
                        .map(ReadSummary::shortened)
                        .collect(Collectors.joining(between))
                + (items.size() > MOST_ITEMS ? between + "..." : "");
    }

    static String shortened(String text) {
        return StringUtils.abbreviate(StringUtils.normalizeSpace(text), LONGEST_ITEM);
    }
}
