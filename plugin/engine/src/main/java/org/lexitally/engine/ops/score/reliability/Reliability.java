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
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.text.TextInput;

/**
 * The internal consistency of each category over a corpus. The texts are the cases, and the entries that they match are
 * the items. Each language has its own entries, and so its own result. One instance serves one run.
 */
public final class Reliability {
    /** One row for each language and category. */
    public static final Columns CATEGORY_COLUMNS = Columns.of(
            text("Category"),
            text("Language"),
            number("Alpha"),
            number("KR-20"),
            integer("Entries Found"),
            integer("Texts"),
            integer("Texts Matched"),
            text("Note"));

    /** One row for each language, category and entry that was found. */
    public static final Columns ENTRY_COLUMNS = Columns.of(
            text("Category"),
            text("Language"),
            text("Entry"),
            integer("Matches"),
            integer("Texts Matched"),
            number("Item-Rest r"),
            number("Alpha Without"),
            number("KR-20 Without"));

    private static final int ALPHA = CATEGORY_COLUMNS.names().indexOf("Alpha");

    /** Languages come in order of first appearance, categories in the dictionary's, and the commonest entry first. */
    public record Result(MemoryTable categories, MemoryTable entries) {}

    /** Why a coefficient is missing. */
    private enum Gap {
        LACKING("this language's dictionary lacks the category"),
        FEW_TEXTS("fewer than 2 texts have words"),
        FEW_ENTRIES("fewer than 2 entries were found and vary between texts"),
        EQUAL_SUMS("the entries add up to the same value in every text");

        private final String cause;

        Gap(String cause) {
            this.cause = cause;
        }

        String note() {
            return Character.toUpperCase(cause.charAt(0)) + cause.substring(1) + ".";
        }
    }

    private final Scorer scorer;
    private final TextInput input;
    private final MatchLister lister;
    private final Map<String, Corpus> corpora = new LinkedHashMap<>();
    private final List<Scale> matched = new ArrayList<>();
    private Corpus corpus;
    private long wordless;

    /** The options' unit must be the count, in which only a category that a language lacks is missing. */
    public Reliability(Columns table, Dictionary dictionary, Scorer.Options options) {
        scorer = new Scorer(table, dictionary, options);
        input = Scorer.check(table, options);
        lister = new MatchLister(scorer, this::count);
        corpus = new Corpus();
    }

    /** Reads the table once, and holds a few sums for each entry that it finds. */
    public Result run(Table table, Consumer<String> warnings) {
        table.read(this::add);
        var result = new Result(new MemoryTable(CATEGORY_COLUMNS), new MemoryTable(ENTRY_COLUMNS));
        corpora.values().removeIf(texts -> texts.scores == null);
        corpora.forEach((language, texts) -> {
            for (Scorer.CategoryColumn category : scorer.categoryColumns()) {
                describe(category, language.isEmpty() ? null : language, texts, result);
            }
        });
        if (corpora.isEmpty()) {
            warnings.accept("No text could be scored, so there are no results.");
        } else if (result.categories.rows().stream().allMatch(row -> Double.isNaN(row.number(ALPHA)))) {
            warnings.accept("No category has an alpha. The Note column says why.");
        }
        if (wordless > 0) {
            warnings.accept(Counted.of(
                            wordless,
                            "text is missing or has no words, and was",
                            "texts are missing or have no words, and were")
                    + " left out.");
        }
        scorer.reportDictionary(warnings);
        return result;
    }

    private void add(Row row) {
        if (input.text(row) == null) {
            wordless++;
            return;
        }
        corpus = corpora.computeIfAbsent(scorer.language(row), language -> new Corpus());
        double[] scores = scorer.list(row, lister);
        double words = scores[0];
        if (!Double.isNaN(words)) {
            corpus.scores = scores;
            corpus.texts += words > 0 ? 1 : 0;
            wordless += words > 0 ? 0 : 1;
        }
        matched.forEach(scale -> scale.endText(words));
        matched.clear();
    }

    private void count(MatchLister.Hit hit) {
        Scale scale = corpus.scale(hit.column());
        if (scale.inText.isEmpty()) {
            matched.add(scale);
        }
        scale.count(Objects.requireNonNull(hit.entry().text()), hit.weight());
    }

    private void describe(Scorer.CategoryColumn category, @Nullable String language, Corpus texts, Result result) {
        Scale scale = texts.scale(category.column());
        Consistency.Result rates = scale.rates.over(texts.texts);
        Consistency.Result presence = scale.presence.over(texts.texts);
        List<Item> found = scale.items.values().stream()
                .filter(item -> item.texts > 0)
                .sorted(Comparator.comparingLong((Item item) -> -item.matches).thenComparing(item -> item.entry))
                .toList();
        boolean lacking = Double.isNaN(Objects.requireNonNull(texts.scores)[category.column()]);
        Gap gap = lacking ? Gap.LACKING : gap(texts, Double.isNaN(rates.alpha()) ? rates : presence);
        result.categories.add(
                category.name(),
                language,
                rates.alpha(),
                presence.alpha(),
                lacking ? null : found.size(),
                texts.texts,
                lacking ? null : scale.texts,
                gap == null ? null : gap.note());
        for (Item item : found) {
            result.entries.add(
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

    private static @Nullable Gap gap(Corpus texts, Consistency.Result result) {
        if (!Double.isNaN(result.alpha())) {
            return null;
        }
        if (texts.texts < 2) {
            return Gap.FEW_TEXTS;
        }
        return result.items() < 2 ? Gap.FEW_ENTRIES : Gap.EQUAL_SUMS;
    }

    /** The texts of one language. */
    private static final class Corpus {
        private final List<@Nullable Scale> scales = new ArrayList<>();
        private long texts;

        /** Of any text that could be scored. They tell which categories the language lacks. */
        private double @Nullable [] scores;

        Scale scale(int column) {
            while (scales.size() <= column) {
                scales.add(null);
            }
            Scale scale = scales.get(column);
            if (scale == null) {
                scale = new Scale();
                scales.set(column, scale);
            }
            return scale;
        }
    }

    /** One category in one language. */
    private static final class Scale {
        private final Consistency rates = new Consistency();
        private final Consistency presence = new Consistency();
        private final Map<String, Item> items = new HashMap<>();
        private final List<Item> inText = new ArrayList<>();
        private long texts;

        void count(String entry, double weight) {
            Item item = items.computeIfAbsent(entry, key -> new Item(key, rates.newItem(), presence.newItem()));
            if (item.matchesInText++ == 0) {
                inText.add(item);
            }
            item.weightInText += weight;
        }

        /** An emoji can match in a text with no words, which has no rates and is left out. */
        void endText(double words) {
            for (Item item : inText) {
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
    private static final class Item {
        private final String entry;
        private final Consistency.Item rate;
        private final Consistency.Item present;
        private long matches;
        private long texts;
        private int matchesInText;
        private double weightInText;

        Item(String entry, Consistency.Item rate, Consistency.Item present) {
            this.entry = entry;
            this.rate = rate;
            this.present = present;
        }
    }
}
