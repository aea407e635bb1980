package org.lexitally.engine.dictionary;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gathers the entries of a file that declares its categories first. A table has no header to keep their order, so
 * its rows go category by category, and an empty category gets a row with no entry.
 */
public final class ByCategory {
    private final Origin origin;
    private final Map<Category, List<Entry>> entries = new LinkedHashMap<>();

    public ByCategory(Origin origin, Iterable<Category> declared) {
        this.origin = origin;
        declared.forEach(category -> entries.put(category, new ArrayList<>()));
    }

    public void add(Entry entry) {
        entries.computeIfAbsent(entry.category(), category -> new ArrayList<>()).add(entry);
    }

    public Dictionary dictionary() {
        Set<Category> parents = new HashSet<>();
        for (Category category : entries.keySet()) {
            parents.addAll(category.lineage().subList(0, category.names().size() - 1));
        }
        List<Entry> rows = new ArrayList<>();
        entries.forEach((category, own) -> {
            rows.addAll(own);
            if (own.isEmpty() && !parents.contains(category)) {
                rows.add(origin.liwcEntry(category, null, 1, null));
            }
        });
        return new Dictionary(rows);
    }
}
