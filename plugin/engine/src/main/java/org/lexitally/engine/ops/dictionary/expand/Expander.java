package org.lexitally.engine.ops.dictionary.expand;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.numbers.core.Precision;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.entries.Review;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.methods.MethodsParagraph;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

/** Suggests more entries for each category of a dictionary, from the words of the user's texts in each language. */
public final class Expander implements Operation.Job {
    public static final Input VECTORS = Input.of(
                    "vectors",
                    "Word vectors",
                    "Your own word vectors: the text format of word2vec, GloVe or fastText, or a CSV file with the words"
                            + " and a column for each dimension.",
                    Input.Trait.OPTIONAL,
                    Input.Trait.NUMBERS)
            .checkedBy(VectorTable::check);

    public static final Setting<Integer> TOP =
            Setting.of("top", "Suggestions per category", 20, "The most words for each category and language.");
    public static final Setting<Integer> MIN_COUNT =
            Setting.of("min-count", "Minimum count", 1, "A word that the texts have less often is not suggested.");
    public static final Setting<Boolean> WILDCARDS = Setting.of(
            "suggest-wildcards",
            "Suggest wildcards",
            false,
            "Add entries such as worr*, with the words that each would catch.");

    public static final Output SUGGESTIONS = Output.table("suggestions", "one row for each suggested entry.");

    public static final Operation OPERATION = Operation.of(Expander::new)
            .reads(TextSettings.TEXTS, DictionaryTable.INPUT, VECTORS)
            .takes(TextSettings.ALL)
            .takes(TOP, MIN_COUNT, WILDCARDS)
            .writes(SUGGESTIONS)
            .givesMethods();

    private static final int MOST_CATEGORIES = 500;

    private static final Columns COLUMNS = DictionaryTable.COLUMNS.plus(Columns.of(
            Column.number("Similarity"),
            Column.integer("Count"),
            Column.text("Example"),
            Column.text("Catches"),
            Column.text("Reason"),
            Column.text(Review.ACCEPT)));

    private final Scorer.Options options;
    private final TextInput input;

    private Expander(Context context) {
        options = Scorer.Options.of(context.settings(), Unit.COUNT, StopWords.NONE);
        input = Scorer.check(context.columns(TextSettings.TEXTS), options);
        Refusals.atLeast(context.settings(), TOP, 1);
        Refusals.atLeast(context.settings(), MIN_COUNT, 1);
        context.plan(SUGGESTIONS, COLUMNS);
        context.publish(Methods.PARAGRAPH, () -> "");
    }

    @Override
    public void run(Context context) {
        Table table = context.table(DictionaryTable.INPUT);
        Dictionary seeds = DictionaryTable.read(table, context::warn);
        Dictionary rejected = Review.of(table).rejected();
        check(seeds, context);
        List<Language> languages = Language.among(seeds.entries(), Entry::language);
        List<Corpus> corpora = read(context, seeds, languages);
        if (corpora.size() > 1 && context.has(VECTORS)) {
            throw new InputException(
                    "Word vectors are for one language, and the texts have " + corpora.size()
                            + ". Expand each language by itself.",
                    VECTORS);
        }
        TableWriter writer = context.open(SUGGESTIONS);
        for (Corpus corpus : corpora) {
            List<Seeds> categories =
                    Seeds.of(corpus, serving(seeds, corpus.language), serving(rejected, corpus.language));
            expand(corpus, categories, 0.6 / corpora.size(), writer, context);
        }
        paragraph(context, seeds, rejected).publish(context);
    }

    private static void check(Dictionary seeds, Context context) {
        List<Entry> entries =
                seeds.entries().stream().filter(entry -> entry.text() != null).toList();
        long categories = entries.stream().map(Entry::category).distinct().count();
        if (categories == 0) {
            throw new InputException(
                    "The dictionary has no accepted entries. Give each category a few words to start from.",
                    DictionaryTable.INPUT);
        }
        if (categories > MOST_CATEGORIES) {
            throw new InputException(
                    "The dictionary has " + Counted.of(categories, "category", "categories") + ", and the limit is "
                            + MOST_CATEGORIES + ". Keep those that you want to expand.",
                    DictionaryTable.INPUT);
        }
        if (entries.stream().anyMatch(entry -> entry.weight() != 1)) {
            context.warn("The seeds have weights, which play no part here. Each suggestion has the weight 1, so give"
                    + " those that you accept their own.");
        }
    }

    /** One corpus for each language that has texts and seeds, by its tag. */
    private List<Corpus> read(Context context, Dictionary seeds, List<Language> languages) {
        var scorer = new Scorer(context.columns(TextSettings.TEXTS), seeds, options);
        List<Corpus.Occurrence> found = new ArrayList<>();
        var lister = new MatchLister(scorer, new MatchLister.Listener() {
            @Override
            public void hit(MatchLister.Hit hit) {}

            @Override
            public void occurrence(int start, int end, List<Entry> rows) {
                found.add(new Corpus.Occurrence(start, end, rows));
            }
        });
        Map<String, Corpus> byLanguage = new TreeMap<>();
        Map<String, Optional<Corpus>> byTag = new HashMap<>();
        context.table(TextSettings.TEXTS, 0.4).read(row -> {
            found.clear();
            scorer.list(row, lister);
            byTag.computeIfAbsent(scorer.language(row), tag -> {
                        Language language = pooled(tag, languages);
                        return serving(seeds, language).isEmpty()
                                ? Optional.empty()
                                : Optional.of(byLanguage.computeIfAbsent(
                                        Objects.toString(language, ""),
                                        any -> new Corpus(language, scorer.rules(row))));
                    })
                    .ifPresent(corpus -> corpus.add(Objects.requireNonNullElse(input.text(row), ""), found));
        });
        scorer.reportEntries(
                warning -> context.warn(warning.replace("all scores are missing", "nothing is suggested from them")));
        if (byTag.isEmpty()) {
            context.warn("There are no texts, so nothing is suggested.");
        } else if (byLanguage.containsKey("") && !input.hasLanguageColumn()) {
            context.warn("The language is not given, so inflected forms and stop words are not known, and the"
                    + " suggestions are poorer. Say which language the texts are in.");
        }
        return List.copyOf(byLanguage.values());
    }

    /** Variants such as en-GB and en-US are one corpus, unless the seeds tell them apart. */
    private static @Nullable Language pooled(String tag, List<Language> ofSeeds) {
        return Language.parse(tag)
                .map(language -> {
                    List<Language> fitting = language.servedBy(ofSeeds);
                    return fitting.size() == 1 ? fitting.get(0) : new Language(language.code());
                })
                .orElse(null);
    }

    private static List<Entry> serving(Dictionary dictionary, @Nullable Language language) {
        return dictionary.entries().stream()
                .filter(entry -> entry.text() != null)
                .filter(entry -> Language.serves(entry.language(), language))
                .toList();
    }

    private void expand(Corpus corpus, List<Seeds> categories, double share, TableWriter writer, Context context) {
        var families = new Families(
                corpus,
                categories.stream().flatMap(seeds -> seeds.rejected.stream()).collect(Collectors.toSet()));
        reportAbsent(corpus, categories, families, context);
        Vectors own =
                context.has(VECTORS) ? VectorTable.read(context.table(VECTORS), corpus, families, categories) : null;
        var ranker = new Ranker(corpus, families, categories, own, context.progress(share));
        WildcardFinder wildcards = context.get(WILDCARDS) ? new WildcardFinder(corpus, families) : null;
        for (int category = 0; category < categories.size(); category++) {
            Seeds seeds = categories.get(category);
            List<Candidate> words = ranker.rank(category, context.get(TOP), context.get(MIN_COUNT));
            words.forEach(word -> write(word, seeds.model, corpus, writer));
            if (wildcards != null) {
                wildcards
                        .find(words, seeds, ranker.rivalWords(seeds))
                        .forEach(wildcard -> write(wildcard, seeds.model, corpus, writer));
            }
        }
    }

    private static void reportAbsent(Corpus corpus, List<Seeds> categories, Families families, Context context) {
        List<String> absent = categories.stream()
                .filter(seeds -> !seeds.occur(families))
                .map(seeds -> seeds.model.category().toString())
                .toList();
        if (!absent.isEmpty()) {
            context.warn("The texts" + (corpus.language == null ? "" : " in " + corpus.language) + " have no seed of "
                    + Counted.of(absent.size(), "category", "categories") + " (" + Suggestion.list(absent)
                    + "), so they cannot show which words are used alike. Add seeds that the texts have.");
        }
    }

    private void write(Candidate candidate, Entry model, Corpus corpus, TableWriter writer) {
        Language language = model.language() != null || input.hasLanguageColumn() ? corpus.language : null;
        writer.row()
                .text(model.category().toString())
                .text(candidate.entry())
                .text(language == null ? null : language.tag())
                .number(1)
                .text(model.dictionary().isEmpty() ? null : model.dictionary())
                .text(Match.WORD.toString())
                .text(model.overlap().toString())
                .text(null)
                // The ranking works in floats, whose last digits are noise.
                .numbers(Precision.round(candidate.similarity(), 4), candidate.count())
                .text(candidate.word().example.replaceAll("\\s+", " "))
                .text(candidate.catches())
                .text(candidate.reason())
                .text(null)
                .add();
    }

    private static MethodsParagraph paragraph(Context context, Dictionary seeds, Dictionary rejected) {
        return MethodsParagraph.of(Methods.UNKNOWN)
                .add("Candidate entries were drawn from the corpus with Dictionary Expander, starting from "
                        + Counted.of(
                                seeds.entries().stream()
                                        .filter(entry -> entry.text() != null)
                                        .count(),
                                "seed")
                        + " and " + Counted.of(rejected.entries().size(), "rejected entry", "rejected entries")
                        + ". Words were ranked by their stems, their spelling, and the likeness of their contexts to"
                        + " the seeds' (positive pointwise mutual information with singular value decomposition; Levy,"
                        + " Goldberg and Dagan, 2015)" + (context.has(VECTORS) ? ", and by word vectors" : "")
                        + ". For each category, up to " + Counted.of(context.get(TOP), "word")
                        + " with a count of at least "
                        + context.get(MIN_COUNT) + " were listed"
                        + (context.get(WILDCARDS) ? ", with wildcards for their forms." : "."))
                .cite("Levy, O., Goldberg, Y., & Dagan, I. (2015). Improving distributional similarity with lessons"
                        + " learned from word embeddings. Transactions of the Association for Computational"
                        + " Linguistics, 3, 211–225.");
    }
}
