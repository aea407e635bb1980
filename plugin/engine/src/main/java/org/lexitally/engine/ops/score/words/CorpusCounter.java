package org.lexitally.engine.ops.score.words;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.text.TextInput;

/**
 * Counts a corpus exactly in bounded memory. A first pass finds an upper bound of each term's count, and a second counts
 * only the terms whose bound is high enough. Most phrases occur once, and are never stored.
 */
final class CorpusCounter {
    private final TextInput input;
    private final @Nullable TextGroups groups;
    private final Function<Row, Subcorpus> subcorpora;
    private final Limits limits;
    private final CountSketch sketch;
    private long textNumber;

    /**
     * What bounds the memory.
     *
     * @param counters the size of the sketch
     * @param terms the most words that are held, and the most phrases
     */
    record Limits(int counters, int terms) {
        static final Limits USUAL = new Limits(1 << 24, 1_000_000);

        /** Each group takes room in every term, so beyond eight of them fewer terms fit. */
        int terms(int groups) {
            return (int) (8L * terms / Math.max(8, groups));
        }
    }

    record Counts(TermCounts words, TermCounts phrases) {}

    CorpusCounter(TextInput input, @Nullable TextGroups groups, Function<Row, Subcorpus> subcorpora, Limits limits) {
        this.input = input;
        this.groups = groups;
        this.subcorpora = subcorpora;
        this.limits = limits;
        sketch = new CountSketch(limits.counters);
    }

    /** The first pass, for a row that has a text. */
    void survey(Row row, String text) {
        if (groups == null || groups.see(row)) {
            subcorpora.apply(row).scan(text, (words, hash) -> sketch.add(hash));
        }
    }

    /** The second pass. */
    Counts count(Table texts, int leastWordCount, int leastPhraseCount) {
        int size = groups == null ? 1 : groups.size();
        var counts = new Counts(
                new TermCounts(leastWordCount, limits.terms(size), size),
                new TermCounts(leastPhraseCount, limits.terms(size), size));
        texts.read(row -> {
            String text = input.text(row);
            if (text != null && !text.isBlank()) {
                int group = groups == null ? 0 : groups.of(row);
                if (group >= 0) {
                    count(text, subcorpora.apply(row), group, counts);
                }
            }
        });
        return counts;
    }

    private void count(String text, Subcorpus subcorpus, int group, Counts counts) {
        textNumber++;
        int length = subcorpus.scan(text, (words, hash) -> {
            TermCounts terms = words == 1 ? counts.words : counts.phrases;
            int atMost = sketch.atMost(hash);
            if (atMost >= terms.floor()) {
                terms.admit(subcorpus.language, subcorpus.latest(words), words, atMost)
                        .add(textNumber, group);
            }
        });
        subcorpus.addWords(group, length);
    }
}
