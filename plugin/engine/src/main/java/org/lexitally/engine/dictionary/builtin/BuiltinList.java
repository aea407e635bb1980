package org.lexitally.engine.dictionary.builtin;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Condition;

/**
 * Reads the built-in dictionary's word lists. Released editions are written in this notation, so what it means must
 * not change.
 *
 * <pre>
 * # a comment
 * +s = {|s}                         names a piece of text, for the lines below
 * [life &gt; home]                     opens a category
 * bed+s, shel{f|ves}                entries: bed, beds, shelf, shelves
 * flat // preceded by: {my|our}     entries that need a context, with a row for each
 * :), :D // not preceded by: ~      in a context, ~ is the entry itself
 * bare, except: trad*               the file's entries below also count without their diacritics, but for these
 *                                   spellings and those that the file lists in their own right
 * </pre>
 */
final class BuiltinList {
    private static final Pattern DEFINITION = Pattern.compile("(\\+[a-z]+) = (.+)");
    private static final String BARE = "bare, except:";
    private static final Pattern MARKS = Pattern.compile("[\\u0300-\\u036f]");
    private static final Pattern NAME = Pattern.compile("\\+[a-z]+");

    private final Map<Category, Set<Item>> byCategory = new LinkedHashMap<>();

    /** An entry, with its inflection spelt out. */
    record Item(String text, @Nullable Condition condition) {}

    /** Each item once, in the order of first appearance. */
    Map<Category, Set<Item>> byCategory() {
        return byCategory;
    }

    /** Adds one file's entries. Its names hold only within it. */
    void read(String text) {
        Map<String, String> names = new HashMap<>();
        Set<Item> items = null;
        List<String> exceptions = new ArrayList<>();
        List<Set<Item>> alsoBare = new ArrayList<>();
        for (String line : text.lines().map(String::strip).toList()) {
            Matcher definition = DEFINITION.matcher(line);
            if (definition.matches()) {
                names.put(definition.group(1), resolve(definition.group(2), names));
            } else if (line.startsWith(BARE)) {
                exceptions.addAll(entries(line.substring(BARE.length())));
            } else if (line.startsWith("[")) {
                var category = Category.parse(line.substring(1, line.length() - 1));
                items = byCategory.computeIfAbsent(category, first -> new LinkedHashSet<>());
                if (!exceptions.isEmpty()) {
                    alsoBare.add(items);
                }
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                add(resolve(line, names), Objects.requireNonNull(items, line));
            }
        }
        if (!alsoBare.isEmpty()) {
            addBare(alsoBare, exceptions);
        }
    }

    private void addBare(List<Set<Item>> categories, List<String> exceptions) {
        Set<String> taken = new HashSet<>(exceptions);
        byCategory.values().forEach(items -> items.forEach(item -> taken.add(item.text())));
        for (Set<Item> items : categories) {
            for (Item item : List.copyOf(items)) {
                String bare = MARKS.matcher(Normalizer.normalize(item.text(), Normalizer.Form.NFD))
                        .replaceAll("");
                if (!taken.contains(bare)) {
                    items.add(new Item(bare, item.condition()));
                }
            }
        }
    }

    private static String resolve(String line, Map<String, String> names) {
        return NAME.matcher(line)
                .replaceAll(name -> Matcher.quoteReplacement(Objects.requireNonNull(
                        names.get(name.group()), () -> name.group() + " is not defined in: " + line)));
    }

    private static void add(String line, Set<Item> items) {
        String[] parts = line.split(" // ", 2);
        List<String> entries = entries(parts[0]);
        if (parts.length == 1) {
            entries.forEach(entry -> items.add(new Item(entry, null)));
            return;
        }
        List<String> contexts = new ArrayList<>();
        spellOut(parts[1], contexts);
        for (String context : contexts) {
            for (String entry : entries) {
                Condition condition = Condition.parse(context.replace("~", entry))
                        .orElseThrow(() -> new IllegalArgumentException("No condition: " + line));
                items.add(new Item(entry, condition));
            }
        }
    }

    private static List<String> entries(String list) {
        List<String> entries = new ArrayList<>();
        for (String entry : list.split(",", -1)) {
            spellOut(entry.strip(), entries);
        }
        return entries;
    }

    /** Takes each choice of the first braces to close, which hold no others, and goes on with the result. */
    private static void spellOut(String text, List<String> forms) {
        int close = text.indexOf('}');
        int open = text.lastIndexOf('{', close);
        if (open < 0) {
            forms.add(text);
            return;
        }
        for (String choice : text.substring(open + 1, close).split("\\|", -1)) {
            spellOut(text.substring(0, open) + choice + text.substring(close + 1), forms);
        }
    }
}
