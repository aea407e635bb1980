package org.lexitally.engine.ops.dictionary.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.match.MatchLister;

/** Where and how often each word occurs in one language's passages, and each entry matches in the column that judges it. */
final class UsageIndex implements MatchLister.Listener {
    /** A word of the texts. */
    static final class WordUsage {
        final String folded;
        final int number;
        long count;
        long unmatched;
        /** By column, how many matches start at it. */
        final Map<Integer, Long> counted = new HashMap<>(0);

        WordUsage(String folded, int number) {
            this.folded = folded;
            this.number = number;
        }
    }

    /** The rows of one entry that have the same condition, language and judging column, and so can only be removed together. */
    static final class EntryUsage {
        final int number;
        final double weight;
        /** How often it matched each word or phrase, as written. */
        final Map<String, Long> matches = new HashMap<>();

        EntryUsage(int number, double weight) {
            this.number = number;
            this.weight = weight;
        }
    }

    final Passages passages;
    final OccurrenceIndex occurrences;
    final Map<String, WordUsage> words = new LinkedHashMap<>();

    /** By the numbers of their rows. */
    final Map<List<Integer>, EntryUsage> entries = new LinkedHashMap<>();
    /** How many matches each column has. */
    final long[] matches;

    final IntMultimap passagesOfWord;
    final IntMultimap passagesOfEntry;

    private final IndexedDictionary dictionary;
    private final IdentityHashMap<Entry, List<Entry>> sameEntry = new IdentityHashMap<>();
    private final IdentityHashMap<Entry, EntryUsage> entryOfRow = new IdentityHashMap<>();
    private final List<Integer> columnsAtWord = new ArrayList<>();
    private IntMultimap.Builder wordLinks = new IntMultimap.Builder();
    private IntMultimap.Builder entryLinks = new IntMultimap.Builder();

    // The passage that is being read, and how often it occurs.
    private String content = "";
    private int passage;
    private long times;

    UsageIndex(IndexedDictionary dictionary, Passages passages) {
        this.dictionary = dictionary;
        this.passages = passages;
        occurrences = new OccurrenceIndex(passages, dictionary.finder, dictionary::original);
        matches = new long[dictionary.scorer.columns().size()];
        var lister = new MatchLister(dictionary.scorer, this);
        for (; passage < passages.size(); passage++) {
            content = passages.text(passage);
            times = passages.targets.count(passage);
            columnsAtWord.clear();
            lister.list(content, passages.language);
        }
        passagesOfWord = wordLinks.build();
        passagesOfEntry = entryLinks.build();
        // Frees the pairs, which take more memory than the maps.
        wordLinks = new IntMultimap.Builder();
        entryLinks = wordLinks;
    }

    @Override
    public void occurrence(int start, int end, List<Entry> rows) {
        if (!sameEntry.containsKey(rows.get(0))) {
            rows.forEach(row -> sameEntry.put(row, rows));
        }
    }

    @Override
    public void hit(MatchLister.Hit hit) {
        matches[hit.column()] += times;
        columnsAtWord.add(hit.column());
        if (dictionary.judgingColumn(hit.entry()) == hit.column()) {
            EntryUsage entry = entryOfRow.computeIfAbsent(hit.entry(), row -> entry(hit));
            entry.matches.merge(content.substring(hit.start(), hit.end()), times, Long::sum);
            entryLinks.add(entry.number, passage);
        }
    }

    private EntryUsage entry(MatchLister.Hit hit) {
        List<Integer> rows = Objects.requireNonNull(sameEntry.get(hit.entry())).stream()
                .filter(row -> dictionary.judgingColumn(row) == hit.column()
                        && Objects.equals(row.language(), hit.entry().language()))
                .map(dictionary::number)
                .sorted()
                .toList();
        return entries.computeIfAbsent(rows, key -> new EntryUsage(entries.size(), hit.weight()));
    }

    @Override
    public void word(CharSequence folded, boolean matched) {
        WordUsage word = words.computeIfAbsent(folded.toString(), key -> new WordUsage(key, words.size()));
        word.count += times;
        word.unmatched += matched ? 0 : times;
        columnsAtWord.forEach(column -> word.counted.merge(column, times, Long::sum));
        columnsAtWord.clear();
        wordLinks.add(word.number, passage);
    }
}
