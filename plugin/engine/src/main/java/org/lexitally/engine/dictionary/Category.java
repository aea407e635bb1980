package org.lexitally.engine.dictionary;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lexitally.engine.internal.text.Folding;

/** A category's path, from the top of the hierarchy down. Paths are equal whatever their case. */
public final class Category {
    private static final String SEPARATOR = " > ";
    public static final int DEEPEST = 50;

    private final List<String> names;
    private final String path;
    private final String key;

    private Category(List<String> names) {
        this.names = List.copyOf(names);
        path = String.join(SEPARATOR, names);
        key = Folding.caseless(path);
    }

    /** Splits a path such as {@code affect > negemo}. It may have a {@link #fault}. */
    public static Category parse(String path) {
        return new Category(Arrays.stream(path.split(">", -1))
                .map(name -> name.replaceAll("\\h+", " ").strip())
                .toList());
    }

    /** What makes this path unusable, with the remedy. */
    public Optional<String> fault() {
        if (names.size() > DEEPEST) {
            return Optional.of("the category has " + names.size() + " levels, and the limit is " + DEEPEST + ".");
        }
        return names.contains("")
                ? Optional.of("the category \"" + this + "\" has an empty name. Write a path as affect > negemo.")
                : Optional.empty();
    }

    public List<String> names() {
        return names;
    }

    /** The last name of the path. */
    public String name() {
        return names.get(names.size() - 1);
    }

    /** The ancestors from the top down, and then this category. */
    public List<Category> lineage() {
        return IntStream.rangeClosed(1, names.size())
                .mapToObj(depth -> new Category(names.subList(0, depth)))
                .toList();
    }

    /** The categories of these rows with their ancestors, each once, and each after those above it. */
    public static List<Category> allOf(List<Entry> rows) {
        return rows.stream()
                .map(Entry::category)
                .distinct()
                .flatMap(category -> category.lineage().stream())
                .distinct()
                .toList();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Category category && key.equals(category.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return path;
    }
}
