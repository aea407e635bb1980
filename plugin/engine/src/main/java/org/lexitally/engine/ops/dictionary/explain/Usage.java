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

/** What one language's passages hold: their words, and the matches of each entry in the column that judges it. */
final class Usage implements MatchLister.Listener {
    /** A word of the texts. */
    static final class Word {
        final String folded;
        final int number;
        long count;
        long unmatched;
        /** By column, how many matches start at it. */
        final Map<Integer, Long> counted = new HashMap<>(0);

        Word(String folded, int number) {
            this.folded = folded;
            this.number = number;
        }
    }

    /** The rows of one entry that have one condition, language and home, and so can only be removed together. */
    static final class Item {
        final List<Integer> rows;
        final int number;
        final double weight;
        /** How often it matched each word or phrase, as written. */
        final Map<String, Long> matches = new HashMap<>();

        Item(List<Integer> rows, int number, double weight) {
            this.rows = rows;
            this.number = number;
            this.weight = weight;
        }
    }

    final Passages passages;
    final Fits fits;
    final Map<String, Word> words = new LinkedHashMap<>();
    final Map<List<Integer>, Item> items = new LinkedHashMap<>();
    /** By column. */
    final long[] matches;

    final WordLinks passagesOfWord;
    final WordLinks passagesOfItem;

    private final Lexicon lexicon;
    private final IdentityHashMap<Entry, List<Entry>> sameEntry = new IdentityHashMap<>();
    private final IdentityHashMap<Entry, Item> itemOfRow = new IdentityHashMap<>();
    private final List<Integer> columnsAtWord = new ArrayList<>();
    private WordLinks.Builder wordLinks = new WordLinks.Builder();
    private WordLinks.Builder itemLinks = new WordLinks.Builder();
    private String content = "";
    private int passage;
    private long times;

    Usage(Lexicon lexicon, Passages passages) {
        this.lexicon = lexicon;
        this.passages = passages;
        fits = new Fits(passages, lexicon.probe, row -> lexicon.rows.get(lexicon.number(row)));
        matches = new long[lexicon.scorer.columns().size()];
        var lister = new MatchLister(lexicon.scorer, this);
        for (; passage < passages.size(); passage++) {
            Text text = passages.text(passage);
            content = Objects.requireNonNull(text.content());
            times = passages.targets.count(passage);
            columnsAtWord.clear();
            lister.list(text.content(), text.language());
        }
        passagesOfWord = wordLinks.build();
        passagesOfItem = itemLinks.build();
        wordLinks = new WordLinks.Builder();
        itemLinks = wordLinks;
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
        if (lexicon.home(hit.entry()) == hit.column()) {
            Item item = itemOfRow.computeIfAbsent(hit.entry(), row -> item(hit));
            item.matches.merge(content.substring(hit.start(), hit.end()), times, Long::sum);
            itemLinks.add(item.number, passage);
        }
    }

    private Item item(MatchLister.Hit hit) {
        List<Integer> rows = Objects.requireNonNull(sameEntry.get(hit.entry())).stream()
                .filter(row -> lexicon.home(row) == hit.column()
                        && Objects.equals(row.language(), hit.entry().language()))
                .map(lexicon::number)
                .sorted()
                .toList();
        return items.computeIfAbsent(rows, key -> new Item(rows, items.size(), hit.weight()));
    }

    @Override
    public void word(CharSequence folded, boolean matched) {
        Word word = words.computeIfAbsent(folded.toString(), key -> new Word(key, words.size()));
        word.count += times;
        word.unmatched += matched ? 0 : times;
        columnsAtWord.forEach(column -> word.counted.merge(column, times, Long::sum));
        columnsAtWord.clear();
        wordLinks.add(word.number, passage);
    }
}
