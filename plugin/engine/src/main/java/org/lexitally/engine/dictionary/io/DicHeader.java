package org.lexitally.engine.dictionary.io;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.internal.entries.Faults;

/** The categories between the two % lines of a .dic file: an id, a name and maybe a label, indented under a parent. */
final class DicHeader {
    private static final Pattern LINE = Pattern.compile("(?:(\\d{1,9})\\h+)?(\\H[^\\t]*)(?:\\t.*)?");
    private static final Pattern LABEL = Pattern.compile("(?<=\\H)\\h++\\(.*\\)$");

    private final List<Declaration> lines = new ArrayList<>();
    private final Map<Integer, Category> byId = new HashMap<>();
    private final List<Category> categories = new ArrayList<>();
    private final Map<Category, Integer> ids = new HashMap<>();
    private final Faults faults;

    /** A group name has no id. */
    private record Declaration(
            String place, int indent, @Nullable Integer id, String labelled) {

        String name() {
            return LABEL.matcher(labelled).replaceFirst("");
        }
    }

    private record Parent(int indent, String path) {}

    DicHeader(Faults faults) {
        this.faults = faults;
    }

    void add(String place, String line) {
        Matcher parts = LINE.matcher(line.strip());
        if (!parts.matches()
                || line.strip().matches("\\d+")
                || (parts.group(1) == null && line.matches(".*\\t\\d+\\s*"))) {
            faults.add(
                    place,
                    "\"" + line.strip()
                            + "\" is not a category. Between the two % lines, write a number and then a name.");
            return;
        }
        String id = parts.group(1);
        lines.add(new Declaration(
                place,
                Tabs.indent(line),
                id == null ? null : Integer.valueOf(id),
                Tabs.unquoted(parts.group(2).strip())));
    }

    /** Works out the paths, once all lines are in. */
    void close() {
        refuseStraySpace();
        // Labels are dropped, unless only they tell two categories apart: emotion (positive), emotion (negative).
        Map<Category, Long> spellings = new HashMap<>();
        lines.stream()
                .map(Declaration::labelled)
                .distinct()
                .forEach(labelled ->
                        spellings.merge(Category.parse(LABEL.matcher(labelled).replaceFirst("")), 1L, Long::sum));
        Deque<Parent> parents = new ArrayDeque<>();
        for (Declaration line : lines) {
            while (!parents.isEmpty() && parents.getLast().indent() >= line.indent()) {
                parents.removeLast();
            }
            String name = spellings.getOrDefault(Category.parse(line.name()), 1L) > 1 ? line.labelled() : line.name();
            String path = parents.isEmpty() ? name : parents.getLast().path() + ">" + name;
            parents.add(new Parent(line.indent(), path));
            declare(line, Category.parse(path));
        }
    }

    private void declare(Declaration line, Category category) {
        category.fault().ifPresent(fault -> faults.add(line.place(), fault));
        categories.add(category);
        Integer other = line.id() == null ? null : ids.putIfAbsent(category, line.id());
        if (other != null && !other.equals(line.id())) {
            faults.add(
                    line.place(),
                    "category " + other + " is also called \"" + category + "\". Give one of them another name.");
        }
        Category earlier = line.id() == null ? null : byId.putIfAbsent(line.id(), category);
        if (earlier != null && !earlier.equals(category)) {
            faults.add(
                    line.place(),
                    "category " + line.id() + " is already \"" + earlier + "\". Give \"" + category.name()
                            + "\" another number.");
        }
    }

    /** One line that starts a single space further in may be a slip, and it would change its neighbour's score. */
    private void refuseStraySpace() {
        List<Declaration> steps = new ArrayList<>();
        for (int i = 1; i < lines.size(); i++) {
            if (lines.get(i).indent() == lines.get(i - 1).indent() + 1) {
                steps.add(lines.get(i));
            }
        }
        List<Integer> indents = lines.stream().map(Declaration::indent).toList();
        if (steps.size() == 1 && Collections.frequency(indents, steps.get(0).indent()) == 1) {
            faults.add(
                    steps.get(0).place(),
                    "\"" + steps.get(0).name()
                            + "\" is indented by one space. Indent it by a tab to put it under the category above, or remove the space.");
        }
    }

    List<Category> categories() {
        return categories;
    }

    /** The category of an id such as {@code 2} or {@code 02}. */
    Optional<Category> byId(String id) {
        return id.length() > 9 ? Optional.empty() : Optional.ofNullable(byId.get(Integer.valueOf(id)));
    }

    Optional<Category> byName(String name) {
        return categories.stream()
                .filter(category -> category.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
