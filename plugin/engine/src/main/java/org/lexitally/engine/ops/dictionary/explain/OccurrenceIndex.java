package org.lexitally.engine.ops.dictionary.explain;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.TextScorer;

/** Which rows of a dictionary occur in which passages. A row occurs where its text fits, even if another entry wins there. */
final class OccurrenceIndex {
    /** The rows of each entry that occurs somewhere. */
    private final List<List<Entry>> entries = new ArrayList<>();

    private final IdentityHashMap<Entry, Integer> entryOfRow = new IdentityHashMap<>();
    private final IntMultimap passagesOfEntry;
    private final IntMultimap entriesOfPassage;

    /**
     * @param finder as from {@link IndexedDictionary#finder}
     * @param original gives the dictionary's own row for each of the finder's
     */
    OccurrenceIndex(Passages passages, TextScorer finder, UnaryOperator<Entry> original) {
        var links = new IntMultimap.Builder();
        IdentityHashMap<List<Entry>, Integer> numbers = new IdentityHashMap<>();
        List<List<Entry>> found = new ArrayList<>();
        var lister = new MatchLister(finder, new MatchLister.Listener() {
            @Override
            public void hit(MatchLister.Hit hit) {
                // A finder reports no hits.
            }

            @Override
            public void occurrence(int start, int end, List<Entry> rows) {
                found.add(rows);
            }
        });
        for (int passage = 0; passage < passages.size(); passage++) {
            found.clear();
            lister.list(passages.text(passage), passages.language);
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

    /** The passages in which any of these rows occurs. */
    int[] passages(List<Entry> rows) {
        var found = new BitSet();
        rows.stream()
                .map(entryOfRow::get)
                .filter(Objects::nonNull)
                .forEach(entry -> passagesOfEntry.forEach(entry, found::set));
        return found.stream().toArray();
    }

    /** The rows that occur in any of these passages. No other row affects their scores. */
    List<Entry> rows(int... passages) {
        var found = new BitSet();
        for (int passage : passages) {
            entriesOfPassage.forEach(passage, found::set);
        }
        return found.stream().mapToObj(entries::get).flatMap(List::stream).toList();
    }
}
