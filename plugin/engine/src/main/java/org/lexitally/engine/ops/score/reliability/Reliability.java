package org.lexitally.engine.ops.score.reliability;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

/**
 * The internal consistency of each category over a corpus. The texts are the cases, and the entries that they match are
 * the items. Each language has its own entries, and so its own result. Languages come in order of first appearance,
 * categories in the dictionary's order, and the commonest entry first.
 */
public final class Reliability implements Operation.Job {
    public static final Output CATEGORIES =
            Output.table("categories", "alpha and KR-20 of each category in each language.");
    public static final Output ENTRIES =
            Output.table("entries", "each entry's matches, its item-rest r, and the coefficients without it.");

    public static final Operation OPERATION = Operation.of(Reliability::new)
            .reads(TextSettings.TEXTS, DictionaryTable.INPUT, StopWords.INPUT)
            .takes(TextSettings.ALL)
            .takes(ScoringSettings.CATEGORIES, ScoringSettings.LEAVES, StopWords.DROP_BUILT_IN)
            .writes(CATEGORIES, ENTRIES);

    /** One row for each language and category. */
    private static final Columns CATEGORY_COLUMNS = Columns.of(
            text("Category"),
            text("Language"),
            number("Alpha"),
            number("KR-20"),
            integer("Entries Found"),
            integer("Texts"),
            integer("Texts Matched"),
            text("Note"));

    /** One row for each language, category and entry that was found. */
    private static final Columns ENTRY_COLUMNS = Columns.of(
            text("Category"),
            text("Language"),
            text("Entry"),
            integer("Matches"),
            integer("Texts Matched"),
            number("Item-Rest r"),
            number("Alpha Without"),
            number("KR-20 Without"));

    private final Scorer.Options options;
    private final TextInput input;
    private final Map<String, Corpus> corpora = new LinkedHashMap<>();
    private final MemoryTable categories = new MemoryTable(CATEGORY_COLUMNS);
    private final MemoryTable entries = new MemoryTable(ENTRY_COLUMNS);
    private Corpus current = new Corpus(0);
    private long wordless;
    private boolean anyAlpha;

    private Reliability(Context context) {
        // In counts, a score is missing only where the language lacks the category.
        options = Scorer.Options.of(context, Unit.COUNT);
        input = Scorer.check(context.columns(TextSettings.TEXTS), options);
        context.plan(CATEGORIES, CATEGORY_COLUMNS);
        context.plan(ENTRIES, ENTRY_COLUMNS);
    }

    /** Reads the texts once, and holds a few sums for each entry that it finds. */
    @Override
    public void run(Context context) {
        Dictionary dictionary = DictionaryTable.read(context.table(DictionaryTable.INPUT, 0.05), context::warn);
        var scorer = new Scorer(context.columns(TextSettings.TEXTS), dictionary, options);
        var lister = new MatchLister(scorer, hit -> current.count(hit));
        context.table(TextSettings.TEXTS, 0.95).read(row -> add(row, scorer, lister));
        corpora.values().removeIf(corpus -> corpus.scores == null);
        corpora.forEach((language, corpus) -> scorer.categoryColumns()
                .forEach(category -> describe(category, language.isEmpty() ? null : language, corpus)));
        if (corpora.isEmpty()) {
            context.warn("No text could be scored, so there are no results.");
        } else if (!anyAlpha) {
            context.warn("No category has an alpha. The Note column says why.");
        }
        if (wordless > 0) {
            context.warn(Counted.of(
                            wordless,
                            "text is missing or has no words, and was",
                            "texts are missing or have no words, and were")
                    + " left out.");
        }
        scorer.reportDictionary(context::warn);
        context.write(CATEGORIES, () -> categories);
        context.write(ENTRIES, () -> entries);
    }

    private void add(Row row, Scorer scorer, MatchLister lister) {
        if (input.text(row) == null) {
            wordless++;
            return;
        }
        int columns = scorer.columns().size();
        current = corpora.computeIfAbsent(scorer.language(row), language -> new Corpus(columns));
        double[] scores = scorer.list(row, lister);
        double words = scores[0];
        if (!Double.isNaN(words)) {
            current.scores = scores;
            current.texts += words > 0 ? 1 : 0;
            wordless += words > 0 ? 0 : 1;
        }
        current.matched.forEach(scale -> scale.endText(words));
        current.matched.clear();
    }

    private void describe(Scorer.CategoryColumn category, @Nullable String language, Corpus corpus) {
        Scale scale = corpus.scale(category.column());
        CronbachAlpha.Result rates = scale.rates.over(corpus.texts);
        CronbachAlpha.Result presence = scale.presence.over(corpus.texts);
        List<EntryItem> found = scale.items.values().stream()
                .filter(item -> item.texts > 0)
                .sorted(Comparator.comparingLong((EntryItem item) -> -item.matches)
                        .thenComparing(item -> item.entry))
                .toList();
        boolean lacking = Double.isNaN(Objects.requireNonNull(corpus.scores)[category.column()]);
        anyAlpha |= !Double.isNaN(rates.alpha());
        categories.add(
                category.name(),
                language,
                rates.alpha(),
                presence.alpha(),
                lacking ? null : found.size(),
                corpus.texts,
                lacking ? null : scale.texts,
                lacking
                        ? "This language's dictionary lacks the category."
                        : whyMissing(Double.isNaN(rates.alpha()) ? rates : presence, corpus.texts));
        for (EntryItem item : found) {
            entries.add(
                    category.name(),
                    language,
                    item.entry,
                    item.matches,
                    item.texts,
                    rates.restCorrelation(item.rate),
                    rates.alphaWithout(item.rate),
                    presence.alphaWithout(item.present));
        }
    }

    private static @Nullable String whyMissing(CronbachAlpha.Result result, long texts) {
        if (!Double.isNaN(result.alpha())) {
            return null;
        }
        if (texts < 2) {
            return "Fewer than 2 texts have words.";
        }
        return result.items() < 2
                ? "Fewer than 2 entries were found and vary between texts."
                : "The entries add up to the same value in every text.";
    }

    /** The texts of one language. */
    private static final class Corpus {
        /** By the category's column among the scorer's. */
        private final @Nullable Scale[] scales;

        /** Those that the current text has matched. */
        private final List<Scale> matched = new ArrayList<>();

        private long texts;

        /** The scores of any one text. The missing ones tell which categories the language lacks. */
        private double @Nullable [] scores;

        Corpus(int columns) {
            scales = new Scale[columns];
        }

        Scale scale(int column) {
            Scale scale = Objects.requireNonNullElseGet(scales[column], Scale::new);
            scales[column] = scale;
            return scale;
        }

        void count(MatchLister.Hit hit) {
            Scale scale = scale(hit.column());
            if (scale.inText.isEmpty()) {
                matched.add(scale);
            }
            scale.count(Objects.requireNonNull(hit.entry().text()), hit.weight());
        }
    }

    /** One category in one language. */
    private static final class Scale {
        private final CronbachAlpha rates = new CronbachAlpha();
        private final CronbachAlpha presence = new CronbachAlpha();
        private final Map<String, EntryItem> items = new HashMap<>();
        private final List<EntryItem> inText = new ArrayList<>();
        private long texts;

        void count(String entry, double weight) {
            EntryItem item =
                    items.computeIfAbsent(entry, key -> new EntryItem(key, rates.newItem(), presence.newItem()));
            if (item.matchesInText++ == 0) {
                inText.add(item);
            }
            item.weightInText += weight;
        }

        /** An emoji can match in a text with no words, which has no rates and is left out. */
        void endText(double words) {
            for (EntryItem item : inText) {
                if (words > 0) {
                    item.rate.set(100 * item.weightInText / words);
                    item.present.set(1);
                    item.matches += item.matchesInText;
                    item.texts++;
                }
                item.matchesInText = 0;
                item.weightInText = 0;
            }
            inText.clear();
            if (words > 0) {
                rates.endCase();
                presence.endCase();
                texts++;
            }
        }
    }

    /** One entry in one category. */
    private static final class EntryItem {
        private final String entry;
        private final CronbachAlpha.Item rate;
        private final CronbachAlpha.Item present;
        private long matches;
        private long texts;
        private int matchesInText;
        private double weightInText;

        EntryItem(String entry, CronbachAlpha.Item rate, CronbachAlpha.Item present) {
            this.entry = entry;
            this.rate = rate;
            this.present = present;
        }
    }
}
