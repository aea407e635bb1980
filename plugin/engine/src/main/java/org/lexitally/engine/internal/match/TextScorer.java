package org.lexitally.engine.internal.match;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.text.Profile;

/**
 * Scores one text at a time with a dictionary. Threads share the scorer, and each has a {@link Worker}, a {@link
 * MatchLister} or a {@link MatchScanner} of its own. A language is a tag or a name as a user writes it, and may be empty.
 */
public class TextScorer {
    final Scorer.Options options;
    final CategorySlots slots;
    final ScoreColumns columns;
    final ScoredLanguages languages;

    /** How many texts were missing, had no words, or had no match for some mean. Only warnings read these. */
    final LongAdder missingTexts = new LongAdder();

    final LongAdder wordless;
    final LongAdder emptyMeans;

    /** What the warnings about languages call a text. */
    String countedUnit = "row";

    /** Each text comes with its language, so the options' columns, language and prefix play no part. */
    public TextScorer(Dictionary dictionary, Scorer.Options options) {
        this(dictionary, options, null);
    }

    /** @param fixedLanguage the tag for all texts, empty for the dictionary's own, or null where each has its own */
    TextScorer(Dictionary dictionary, Scorer.Options options, @Nullable String fixedLanguage) {
        if (dictionary.outline().isEmpty()) {
            throw new InputException("The dictionary has no rows.", DictionaryTable.INPUT);
        }
        this.options = options;
        slots = new CategorySlots(dictionary, ScoreColumns.fixedNames(options.profile()));
        boolean hasIndices =
                dictionary.outline().stream().anyMatch(row -> BuiltinDictionary.hasIndices(row.dictionary()));
        columns = new ScoreColumns(slots, options, hasIndices);
        languages = new ScoredLanguages(dictionary, slots, options, fixedLanguage);
        wordless = new LongAdder();
        emptyMeans = new LongAdder();
    }

    /** With the other's compiled dictionary, and the counts of this tally. */
    TextScorer(TextScorer other, Tally tally) {
        options = other.options;
        slots = other.slots;
        columns = other.columns;
        countedUnit = other.countedUnit;
        languages = new ScoredLanguages(other.languages, tally.section("languages"));
        wordless = tally.count("wordless");
        emptyMeans = tally.count("empty category means");
    }

    /** The names by which a dictionary's categories can be picked. */
    public static List<String> categories(Dictionary dictionary) {
        var slots = new CategorySlots(dictionary, ScoreColumns.fixedNames(Profile.STANDARD));
        return IntStream.range(0, slots.size()).mapToObj(slots::name).toList();
    }

    /** A column for each score, in the order of the scores. */
    public Columns columns() {
        return columns.named(scores -> scores.distinctFrom(Columns.of()));
    }

    /** The categories that have a column, in order. */
    public final List<Scorer.CategoryColumn> categoryColumns() {
        return columns.categories;
    }

    /** The columns that this row of the dictionary counts in, from its own category up. */
    public final int[] columnsOf(Entry row) {
        return IntStream.of(slots.lineage(row))
                .map(columns::ofSlot)
                .filter(column -> column >= 0)
                .toArray();
    }

    /** The columns of the categories with this name or path, which the user gave with {@code option}. */
    public final List<Scorer.CategoryColumn> columnsOf(String category, Argument option) {
        return slots.find(category, option)
                .filter(slot -> columns.ofSlot(slot) >= 0)
                .mapToObj(slot -> new Scorer.CategoryColumn(columns.ofSlot(slot), slots.name(slot)))
                .toList();
    }

    /** The language's tag, or what the user wrote where that is no language. It is empty where none is given. */
    public final String tag(String language) {
        return languages.of(language).label;
    }

    /** The rules by which texts in this language are split into words. */
    public final TextRules rules(String language) {
        return languages.of(language).rules;
    }

    public final Worker newWorker() {
        return new Worker(null, null);
    }

    /**
     * What one thread needs for the texts with one language label.
     *
     * @param counter null where they cannot be scored
     * @param lacking the columns of the categories that the language's dictionary lacks
     */
    @SuppressWarnings("ArrayRecordComponent")
    record LanguageCounter(@Nullable MatchCounter counter, int[] lacking, ScoredLanguage.Totals totals) {}

    /** The buffers and caches of one thread. */
    public final class Worker {
        private final @Nullable MatchLister lister;
        private final MatchScanner.@Nullable Listener listener;
        private final Map<CompiledLanguage, MatchCounter> counters = new HashMap<>();
        private final Map<String, LanguageCounter> byLabel = new HashMap<>();
        private final double[] scores = new double[columns.size()];
        private final double[] ownCounts = new double[columns.counts()];

        Worker(@Nullable MatchLister lister, MatchScanner.@Nullable Listener listener) {
            this.lister = lister;
            this.listener = listener;
        }

        /** The text's scores, in which NaN is missing. The array is used again for the next text. */
        public double[] score(@Nullable String text, String language) {
            if (text == null) {
                missingTexts.increment();
                return missing();
            }
            return scores(count(text, language, ownCounts), false);
        }

        /** A new array of the text's counts, which can be added to another text's. It is null where there are none. */
        public double @Nullable [] count(String text, String language) {
            return count(text, language, new double[columns.counts()]);
        }

        private double @Nullable [] count(String text, String language, double[] counts) {
            LanguageCounter own = open(language);
            MatchCounter counter = own.counter();
            if (counter == null) {
                return null;
            }
            columns.count(counts, counter.count(text, own.totals()), counter, own.lacking());
            return counts;
        }

        /** The scores of such counts, with no percentages if the text is too short. The array is used again. */
        public double[] scores(double @Nullable [] counts, boolean tooShort) {
            if (counts == null) {
                return missing();
            }
            columns.fill(scores, counts, tooShort);
            if (counts[0] == 0) {
                wordless.add(tooShort ? 0 : 1);
            } else if (columns.hasEmptyMean(scores, counts)) {
                emptyMeans.increment();
            }
            return scores;
        }

        private double[] missing() {
            Arrays.fill(scores, Double.NaN);
            return scores;
        }

        /** Turns to the language of the next text, and counts that text for it. */
        LanguageCounter open(String language) {
            LanguageCounter own = byLabel.get(language);
            if (own == null) {
                own = newCounter(languages.of(language));
                byLabel.put(language, own);
            }
            own.totals().rows++;
            return own;
        }

        private LanguageCounter newCounter(ScoredLanguage language) {
            CompiledLanguage compiled = language.compiled;
            // Without cues the matches can still be listed, but no score that depends on negation is known.
            if (compiled == null || (options.negates() && !compiled.hasCues() && lister == null)) {
                return new LanguageCounter(null, new int[0], language.newTotals());
            }
            return new LanguageCounter(
                    counters.computeIfAbsent(compiled, same -> new MatchCounter(compiled, options, lister, listener)),
                    columns.lacking(compiled.matcher().slots),
                    language.newTotals());
        }
    }
}
