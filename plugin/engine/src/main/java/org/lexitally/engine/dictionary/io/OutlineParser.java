package org.lexitally.engine.dictionary.io;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.sheet.DictionaryBuilder;
import org.lexitally.engine.internal.sheet.EntrySyntax;
import org.lexitally.engine.internal.sheet.Line;

/**
 * Reads WordStat's .cat format: categories nested by indentation, and under them entries with a weight in brackets.
 * Where no line has a weight, the lines with nothing under them are the entries.
 */
final class OutlineParser {
    private static final Pattern WEIGHTED = Pattern.compile("(.*\\S)\\h*\\(([-+]?\\d{1,9}(?:[.,]\\d{1,20})?)\\)");
    private static final Pattern SAVED_AS_CSV = Pattern.compile("([,;])[,;]*+[^\\t]*\\(\\d+\\)\"?[,;]*+$");
    private static final int MOST_SPELLINGS = 10_000;

    /** Before a word, # opens a hashtag. */
    private static final Pattern CHOICE = Pattern.compile("\\[([\\p{L}\\p{N}]+)]|#(?!(?<=^#)[\\p{L}*])");

    private static final Pattern RULE = Pattern.compile("@\\S+ *\\[.*");

    private final DictionaryBuilder builder;
    private final List<Item> items = new ArrayList<>();

    private record Item(
            Line place, int indent, String text, @Nullable MatchResult weighted) {}

    private record Parent(int indent, String path) {}

    private OutlineParser(DictionaryBuilder builder) {
        this.builder = builder;
    }

    /** Whether the lines have one cell each, and most are indented under others. */
    static boolean recognizes(List<String> first) {
        if (first.stream()
                        .filter(line -> line.matches("[\\t ,;]++\"?\\S.* \\(\\d+\\)\"?[\\t,;]*"))
                        .count()
                > first.size() / 3) {
            return true;
        }
        long indented = first.stream().filter(line -> Tabs.indent(line) > 1).count();
        return 2 * indented >= first.size()
                && indented > 0
                && Tabs.indent(first.get(0)) == 0
                && first.stream().noneMatch(line -> line.strip().matches("[#;|].*|.*(?:[\\t,;|]|  ).*"));
    }

    static Dictionary parse(String text, DictionaryBuilder builder) {
        var parser = new OutlineParser(builder);
        List<String> lines = Tabs.lines(builder.name, text, SAVED_AS_CSV);
        // The last line is an entry, and shows whether this outline was typed with bullets or numbers.
        boolean bullets = EntrySyntax.BULLET
                .matcher(text.strip().lines().reduce("", (above, line) -> line.strip()))
                .lookingAt();
        for (int i = 0; i < lines.size(); i++) {
            String cell = Tabs.unquoted(lines.get(i).replace('\u00a0', ' ').strip());
            String line = bullets ? EntrySyntax.BULLET.matcher(cell).replaceFirst("") : cell;
            Matcher weighted = WEIGHTED.matcher(line.length() > 2000 ? "" : line);
            if (!line.isEmpty()) {
                parser.items.add(new Item(
                        Line.at(builder.name, i + 1L),
                        Tabs.indent(lines.get(i)),
                        line,
                        weighted.matches() ? weighted.toMatchResult() : null));
            }
        }
        parser.read();
        return builder.finish(EntrySyntax.glob(builder.settings).withUnderscores());
    }

    private void read() {
        boolean weights = items.stream().anyMatch(item -> item.weighted() != null && item.indent() > 0);
        List<String> empty = new ArrayList<>();
        Deque<Parent> parents = new ArrayDeque<>();
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            while (!parents.isEmpty() && parents.getLast().indent() >= item.indent()) {
                parents.removeLast();
            }
            boolean leaf = i + 1 == items.size() || items.get(i + 1).indent() <= item.indent();
            if (weights ? item.weighted() != null && (leaf || !parents.isEmpty()) : leaf && !parents.isEmpty()) {
                addEntry(item, parents.peekLast(), leaf);
            } else if (leaf && i == 0 && item.text().contains(" ")) {
                builder.warn(item.place().place() + " is read as a title, and left out.");
            } else {
                String name = item.text().endsWith(":")
                        ? item.text().substring(0, item.text().length() - 1)
                        : item.text();
                String path = parents.isEmpty() ? name : parents.getLast().path() + ">" + name;
                builder.category(path, item.place());
                builder.faults.refuseIfAny();
                parents.add(new Parent(item.indent(), path));
                if (leaf) {
                    empty.add(name);
                }
            }
        }
        if (!empty.isEmpty() && weights) {
            builder.warn(builder.name + ": a line with no weight in brackets is a category, and these are empty: "
                    + Suggestion.list(empty) + ". Write (1) after any that is an entry.");
        }
    }

    private void addEntry(Item item, @Nullable Parent parent, boolean leaf) {
        String text = item.weighted() == null ? item.text() : item.weighted().group(1);
        if (parent == null || !leaf) {
            String fault =
                    leaf ? "is in no category. Indent it under one." : "has a line indented under it. Line the two up.";
            builder.faults.add(item.place(), "the entry \"" + text + "\" " + fault);
        } else if (RULE.matcher(text).matches()) {
            builder.faults.add(
                    item.place(),
                    "\"" + text + "\" is a WordStat rule, which cannot be scored. Write it as phrases, or remove it.");
        } else {
            Category category = builder.category(parent.path(), item.place());
            if (item.weighted() == null) {
                builder.add(item.place(), category, text, 1);
            } else {
                double weight = Decimals.value(item.weighted().group(2));
                spellings(text, item.place()).forEach(each -> builder.add(item.place(), category, each, weight));
            }
        }
    }

    /** The entries that a pattern stands for, in which # is a digit and [SZ] one of those letters. */
    private List<String> spellings(String pattern, Line place) {
        List<String> spellings = List.of("");
        int end = 0;
        for (Matcher choice = CHOICE.matcher(pattern); choice.find(); end = choice.end()) {
            String before = pattern.substring(end, choice.start());
            int[] options = Objects.requireNonNullElse(choice.group(1), "0123456789")
                    .codePoints()
                    .toArray();
            if ((long) spellings.size() * options.length > MOST_SPELLINGS) {
                builder.faults.add(
                        place,
                        "\"" + pattern + "\" stands for more than " + Counted.of(MOST_SPELLINGS, "entry", "entries")
                                + ", which is the limit. Use * or ? in it.");
                return List.of();
            }
            spellings = spellings.stream()
                    .flatMap(start -> IntStream.of(options).mapToObj(each -> start + before + Character.toString(each)))
                    .toList();
        }
        String rest = pattern.substring(end);
        return spellings.stream().map(start -> start + rest).toList();
    }
}
