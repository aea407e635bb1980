package org.lexitally.engine.internal.match;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.negation.CueMatch;
import org.lexitally.engine.internal.text.Tokens;

/** Scores one text at a time, and passes each of its matches to a listener. For one thread; several can share a scorer. */
public final class MatchLister {
    private final TextScorer scorer;
    private final TextScorer.Worker worker;

    private final Listener listener;

    /** For each slot, the negator of its match at the current place. */
    private final @Nullable String[] negators;

    private String text = "";

    /**
     * What one match adds to one category.
     *
     * @param start where it starts in the text as written
     * @param column the index of the category among the scorer's columns, which may be an ancestor of the entry's
     * @param entry the dictionary's row that puts it there
     * @param negator the words that negate it, as written, where the scorer looks for negation and some do
     */
    public record Hit(
            int start,
            int end,
            int column,
            double weight,
            Entry entry,
            @Nullable String negator) {}

    /** Receives the matches and words of a text, from left to right. */
    public interface Listener {
        /** Comes only for the categories that have a column. */
        void hit(Hit hit);

        /** An entry fits here, whether it wins or not. The list is the same object each time, in one language. */
        default void occurrence(int start, int end, List<Entry> rows) {}

        /** Comes for each word of WC, after the hits that start at it. The form is valid only during the call. */
        default void word(CharSequence folded, boolean matched) {}
    }

    public MatchLister(TextScorer scorer, Listener listener) {
        this.scorer = scorer;
        this.listener = listener;

        negators = new String[scorer.slots.size()];
        worker = scorer.new Worker(this, null);
    }

    /** Returns the text's scores, which are all NaN where it cannot be scored. It counts for the scorer's warnings. */
    public double[] list(@Nullable String content, String language) {
        text = Objects.requireNonNullElse(content, "");
        return worker.score(content, language).clone();
    }

    void occurs(Rule rule, int start, int end) {
        listener.occurrence(start, end, rule.rows);
    }

    void negatedBy(int slot, @Nullable CueMatch negator, Tokens tokens) {
        negators[slot] = negator == null ? null : negator.written(tokens, text);
    }

    void counts(Rule rule, int slot, double weight, int start, int end) {
        int column = scorer.columns.ofSlot(slot);
        if (column >= 0) {
            Entry row = rule.rows.size() == 1 ? rule.rows.get(0) : knownSource(rule, slot);
            listener.hit(new Hit(start, end, column, weight, row, negators[slot]));
            negators[slot] = null;
        }
    }

    /** In LIWC2015, all tokens of a match are one word. */
    void word(Tokens tokens, int first, int end, boolean matched) {
        if (end == first + 1) {
            listener.word(tokens.form(first), matched);
            return;
        }
        var folded = new StringBuilder(tokens.form(first));
        for (int token = first + 1; token < end; token++) {
            folded.append(tokens.start(token) > tokens.end(token - 1) ? " " : "")
                    .append(tokens.form(token));
        }
        listener.word(folded, matched);
    }

    private Entry knownSource(Rule rule, int slot) {
        Entry[] rows = rule.sources;
        if (rows == null) {
            rows = sources(rule);
            rule.sources = rows;
        }
        int index = 0;
        while (rule.slots[index] != slot) {
            index++;
        }
        return rows[index];
    }

    private Entry[] sources(Rule rule) {
        return IntStream.of(rule.slots).mapToObj(slot -> source(rule, slot)).toArray(Entry[]::new);
    }

    /** The row in that category, or else the first in the nearest descendant. */
    private Entry source(Rule rule, int slot) {
        Entry source = rule.rows.get(0);
        int nearest = Integer.MAX_VALUE;
        for (Entry row : rule.rows) {
            int[] lineage = scorer.slots.lineage(row);
            for (int up = 0; up < Math.min(lineage.length, nearest); up++) {
                if (lineage[up] == slot) {
                    source = row;
                    nearest = up;
                }
            }
        }
        return source;
    }
}
