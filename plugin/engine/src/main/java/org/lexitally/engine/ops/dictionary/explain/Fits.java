package org.lexitally.engine.ops.dictionary.explain;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.Scorer;

/** Which rows of a dictionary fit in which passages, whether they win there or not. */
final class Fits {
    /** The rows of each entry that fits somewhere. */
    private final List<List<Entry>> entries = new ArrayList<>();

    private final IdentityHashMap<Entry, Integer> entryOfRow = new IdentityHashMap<>();
    private final WordLinks passagesOfEntry;
    private final WordLinks entriesOfPassage;

    /**
     * Lists the passages with a probe.
     *
     * @param original gives the dictionary's own row for each of the probe's
     */
    Fits(Passages passages, Scorer probe, UnaryOperator<Entry> original) {
        var links = new WordLinks.Builder();
        IdentityHashMap<List<Entry>, Integer> numbers = new IdentityHashMap<>();
        List<List<Entry>> found = new ArrayList<>();
        var lister = new MatchLister(probe, new MatchLister.Listener() {
            @Override
            public void hit(MatchLister.Hit hit) {
                // A probe has none.
            }

            @Override
            public void occurrence(int start, int end, List<Entry> rows) {
                found.add(rows);
            }
        });
        for (int passage = 0; passage < passages.size(); passage++) {
            found.clear();
            Text text = passages.text(passage);
            lister.list(text.content(), text.language());
            for (List<Entry> rows : found) {
                if (numbers.putIfAbsent(rows, entries.size()) == null) {
                    List<Entry> own = rows.stream().map(original).toList();
                    own.forEach(row -> entryOfRow.put(row, entries.size()));
                    entries.add(own);
                }
                links.add(Objects.requireNonNull(numbers.get(rows)), passage);
            }
        }
        passagesOfEntry = links.build();
        entriesOfPassage = links.reversed();
    }

    /** The passages in which any of these rows fits. */
    int[] passages(List<Entry> rows) {
        var found = new BitSet();
        rows.stream()
                .map(entryOfRow::get)
                .filter(Objects::nonNull)
                .forEach(entry -> passagesOfEntry.forEach(entry, found::set));
        return found.stream().toArray();
    }

    /** The rows that fit in any of these passages. No other row has a say in their scores. */
    List<Entry> rows(int... passages) {
        var found = new BitSet();
        for (int passage : passages) {
            entriesOfPassage.forEach(passage, found::set);
        }
        return found.stream().mapToObj(entries::get).flatMap(List::stream).toList();
    }
}
