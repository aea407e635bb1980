package org.lexitally.engine.dictionary.builtin;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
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
 * [valence -2, fear 0.5]            opens several, each with a weight. An entry keeps its first weight in a category.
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

    private static final Pattern WEIGHTED = Pattern.compile("(.+) (-?[\\d.]+)");

    private final Map<Category, Map<Item, Double>> byCategory = new LinkedHashMap<>();

    /** An entry, with its inflection spelt out. */
    record Item(String text, @Nullable Condition condition) {}

    /** A category that a heading opens, with the weight of the entries below. */
    private record Target(Map<Item, Double> items, double weight) {}

    /** Each item once with its weight, in the order of first appearance. */
    Map<Category, Map<Item, Double>> byCategory() {
        return byCategory;
    }

    /** Adds one file's entries. Its names hold only within it. */
    void read(String text) {
        Map<String, String> names = new HashMap<>();
        List<Target> targets = null;
        List<String> exceptions = new ArrayList<>();
        Set<Map<Item, Double>> alsoBare = Collections.newSetFromMap(new IdentityHashMap<>());
        for (String line : text.lines().map(String::strip).toList()) {
            Cancel.check();
            Matcher definition = DEFINITION.matcher(line);
            if (definition.matches()) {
                names.put(definition.group(1), resolve(definition.group(2), names));
            } else if (line.startsWith(BARE)) {
                exceptions.addAll(entries(line.substring(BARE.length())));
            } else if (line.startsWith("[")) {
                targets = Stream.of(line.substring(1, line.length() - 1).split(", "))
                        .map(this::target)
                        .toList();
                if (!exceptions.isEmpty()) {
                    targets.forEach(target -> alsoBare.add(target.items()));
                }
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                List<Item> items = items(resolve(line, names));
                for (Target target : Objects.requireNonNull(targets, line)) {
                    items.forEach(item -> target.items().putIfAbsent(item, target.weight()));
                }
            }
        }
        if (!alsoBare.isEmpty()) {
            addBare(alsoBare, exceptions);
        }
    }

    private Target target(String heading) {
        Matcher weighted = WEIGHTED.matcher(heading);
        boolean hasWeight = weighted.matches();
        var category = Category.parse(hasWeight ? weighted.group(1) : heading);
        return new Target(
                byCategory.computeIfAbsent(category, first -> new LinkedHashMap<>()),
                hasWeight ? Double.parseDouble(weighted.group(2)) : 1);
    }

    private void addBare(Set<Map<Item, Double>> categories, List<String> exceptions) {
        Set<String> taken = new HashSet<>(exceptions);
        byCategory.values().forEach(items -> items.keySet().forEach(item -> taken.add(item.text())));
        for (Map<Item, Double> items : categories) {
            new LinkedHashMap<>(items).forEach((item, weight) -> {
                String bare = MARKS.matcher(Normalizer.normalize(item.text(), Normalizer.Form.NFD))
                        .replaceAll("");
                if (!taken.contains(bare)) {
                    items.putIfAbsent(new Item(bare, item.condition()), weight);
                }
            });
        }
    }

    private static String resolve(String line, Map<String, String> names) {
        return NAME.matcher(line)
                .replaceAll(name -> Matcher.quoteReplacement(Objects.requireNonNull(
                        names.get(name.group()), () -> name.group() + " is not defined in: " + line)));
    }

    private static List<Item> items(String line) {
        String[] parts = line.split(" // ", 2);
        List<String> entries = entries(parts[0]);
        List<Item> items = new ArrayList<>();
        if (parts.length == 1) {
            entries.forEach(entry -> items.add(new Item(entry, null)));
            return items;
        }
        List<String> contexts = new ArrayList<>();
        spellOut(parts[1], contexts);
        for (String context : contexts) {
            for (String entry : entries) {
                Condition condition = Condition.parse(context.replace("~", entry))
                        .orElseThrow(() -> new IllegalArgumentException("No condition: " + line));
                if (condition.negated() && contexts.size() > 1) {
                    throw new IllegalArgumentException("One of several negated conditions always holds: " + line);
                }
                items.add(new Item(entry, condition));
            }
        }
        return items;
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
