package org.lexitally.engine.dictionary;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Gathers the entries of a source that declares its categories. A table has no header to keep their order, so its rows
 * go category by category, and an empty category gets a row with no entry.
 */
public final class ByCategory {
    private final Map<Category, List<Entry>> entries = new LinkedHashMap<>();

    public void declare(Category category) {
        entries.computeIfAbsent(category, key -> new ArrayList<>());
    }

    public void add(Entry entry) {
        entries.computeIfAbsent(entry.category(), category -> new ArrayList<>()).add(entry);
    }

    /** Takes the rows for an empty category from {@code declarations}. */
    public Dictionary dictionary(Function<Category, List<Entry>> declarations) {
        Set<Category> parents = new HashSet<>();
        for (Category category : entries.keySet()) {
            parents.addAll(category.lineage().subList(0, category.names().size() - 1));
        }
        List<Entry> rows = new ArrayList<>();
        entries.forEach((category, own) ->
                rows.addAll(own.isEmpty() && !parents.contains(category) ? declarations.apply(category) : own));
        return new Dictionary(rows);
    }
}
