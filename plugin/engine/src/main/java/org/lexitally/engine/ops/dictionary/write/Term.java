package org.lexitally.engine.ops.dictionary.write;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.text.EntryReader;
import org.lexitally.engine.internal.text.TextRules;

/** The rows of one entry under one condition, in all its categories and in all spellings that match alike. */
record Term(List<EntryReader.Piece> pieces, List<Entry> rows) {

    private record Key(
            List<EntryReader.Piece> pieces, @Nullable Condition condition) {}

    static List<Term> of(Dictionary dictionary, TextRules rules) {
        var reader = new EntryReader(rules);
        Map<Key, Term> terms = new LinkedHashMap<>();
        for (Entry row : dictionary.entries()) {
            Cancel.check();
            if (row.text() != null) {
                terms.computeIfAbsent(
                                new Key(reader.read(row.text()), row.condition()),
                                key -> new Term(key.pieces(), new ArrayList<>(1)))
                        .rows
                        .add(row);
            }
        }
        return List.copyOf(terms.values());
    }

    Entry first() {
        return rows.get(0);
    }

    /**
     * The rows that a LIWC file needs beside the term's own, and that change no score. Its readers count only the
     * categories on an entry's line, not their ancestors, and let a later spelling's line replace an earlier one.
     */
    List<Entry> impliedRows() {
        Cancel.check();
        Map<Category, Double> credits = credits();
        Map<String, Set<Category>> listed = new LinkedHashMap<>();
        rows.forEach(row -> listed.computeIfAbsent(String.valueOf(row.text()), text -> new HashSet<>())
                .add(row.category()));
        List<Entry> implied = new ArrayList<>();
        Entry like = first();
        listed.forEach((text, own) -> credits.forEach((category, weight) -> {
            if (!own.contains(category)) {
                implied.add(like.variant(category, text, weight, like.condition()));
            }
        }));
        return implied;
    }

    /** What a match adds to each category. An ancestor gets the mean of the nearest descendants that list the entry. */
    Map<Category, Double> credits() {
        Map<Category, Double> credits = rows.stream()
                .collect(Collectors.groupingBy(
                        Entry::category, LinkedHashMap::new, Collectors.averagingDouble(Entry::weight)));
        Map<Category, List<Double>> inherited = new HashMap<>();
        credits.forEach((category, weight) -> {
            List<Category> lineage = category.lineage();
            for (int up = lineage.size() - 2; up >= 0 && !credits.containsKey(lineage.get(up)); up--) {
                inherited
                        .computeIfAbsent(lineage.get(up), ancestor -> new ArrayList<>())
                        .add(weight);
            }
        });
        inherited.forEach((ancestor, weights) ->
                credits.put(ancestor, weights.stream().collect(Collectors.averagingDouble(weight -> weight))));
        return credits;
    }
}
