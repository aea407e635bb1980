package org.lexitally.engine.internal.match;

import java.io.Serializable;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.text.Language;

/** How the texts of one language are scored, and the counts that the warnings need about them. */
final class ScoredLanguage {
    /** The tag, or what the user wrote where that is no language. */
    final String label;

    final @Nullable Language language;

    /** The dictionary's languages that fit. Scoring needs one, or none and entries that serve every language. */
    final List<Language> fitting;

    final TextRules rules;

    /** Null where the texts cannot be scored. */
    final @Nullable CompiledLanguage compiled;

    private final Queue<Totals> ofThreads;

    /** What one thread has counted. Each has its own, so that counting takes no lock. */
    static final class Totals implements Serializable {
        long rows;
        long words;
        long matchedWords;
    }

    private record Threads(Queue<Totals> totals) implements Tally.Item<Threads> {
        @Override
        public void addAll(Threads other) {
            totals.addAll(other.totals);
        }
    }

    ScoredLanguage(
            String label,
            @Nullable Language language,
            List<Language> fitting,
            TextRules rules,
            @Nullable CompiledLanguage compiled,
            Tally byLabel) {
        this.label = label;
        this.language = language;
        this.fitting = fitting;
        this.rules = rules;
        this.compiled = compiled;
        ofThreads = byLabel.item(label, () -> new Threads(new ConcurrentLinkedQueue<>())).totals;
    }

    Totals newTotals() {
        var totals = new Totals();
        ofThreads.add(totals);
        return totals;
    }

    /** This and the other sums are complete once the run has ended. */
    long rows() {
        return ofThreads.stream().mapToLong(totals -> totals.rows).sum();
    }

    long words() {
        return ofThreads.stream().mapToLong(totals -> totals.words).sum();
    }

    /** The share of the words that are in some match. */
    double coverage() {
        return (double) ofThreads.stream()
                        .mapToLong(totals -> totals.matchedWords)
                        .sum()
                / words();
    }
}
