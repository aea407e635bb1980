package org.lexitally.engine.internal.match;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.text.Stemmer;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Language;

/** How the rows of one language are scored, and the counts that the warnings need about them. */
final class Route {
    /** The tag, or what the user wrote where that is no language. */
    final String label;

    final @Nullable Language language;
    /** The dictionary's languages that fit. Scoring needs one, or none and entries that serve every language. */
    final List<Language> fitting;

    final TextRules rules;
    final @Nullable Compiled compiled;

    /** Complete, and safe to read, once the run has ended. */
    final Totals totals = new Totals();

    static final class Totals {
        long rows;
        long words;
        long matchedWords;
    }

    /** A matcher, with the rules that it was compiled under and the columns that it cannot fill. */
    static final class Compiled {
        final int[] lacking;
        final EntrySample entries;
        private final Matcher matcher;
        private final TextRules rules;
        private final @Nullable Language stemmedAs;
        private final Set<String> stopWords;
        private final int slotCount;

        Compiled(
                Matcher matcher,
                TextRules rules,
                @Nullable Language stemmedAs,
                Set<String> stopWords,
                int slotCount,
                int[] lacking,
                EntrySample entries) {
            this.entries = entries;
            this.matcher = matcher;
            this.rules = rules;
            this.stemmedAs = stemmedAs;
            this.stopWords = stopWords;
            this.slotCount = slotCount;
            this.lacking = lacking;
        }

        boolean hasCues() {
            return matcher.cues != null;
        }

        Tally newTally(Unit unit, Tally.Audience audience) {
            Stemmer stemmer =
                    matcher.patterns.hasStems() ? Stemmer.of(stemmedAs).orElseThrow() : null;
            return new Tally(
                    matcher,
                    rules,
                    new Forms(matcher, rules, stemmer, stopWords, slotCount),
                    slotCount,
                    unit,
                    audience);
        }
    }

    Route(
            String label,
            @Nullable Language language,
            List<Language> fitting,
            TextRules rules,
            @Nullable Compiled compiled) {
        this.rules = rules;
        this.label = label;
        this.language = language;
        this.fitting = fitting;
        this.compiled = compiled;
    }

    /** Moves what a thread has counted into the totals. */
    synchronized void take(Totals batch) {
        totals.rows += batch.rows;
        totals.words += batch.words;
        totals.matchedWords += batch.matchedWords;
        batch.rows = 0;
        batch.words = 0;
        batch.matchedWords = 0;
    }
}
