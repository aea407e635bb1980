package org.lexitally.benchmarks.validation;

import static org.lexitally.benchmarks.validation.Markdown.figure;
import static org.lexitally.benchmarks.validation.Markdown.marked;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.scoring.CompiledDictionary;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Language;

/** Measures the newest edition of the categories: between its languages, against treebanks, and against LIWC2015. */
final class CategoryReport {
    private static final int EDITION = BuiltinDictionary.NEWEST_EDITION;
    private static final List<String> LANGUAGES = BuiltinDictionary.tags(EDITION).stream()
            .map(tag -> new Language(tag).code())
            .toList();

    /** English, Dutch, Portuguese and Romanian, as in Dudău and Sava (2021). */
    private static final List<String> FOUR = LANGUAGES.subList(0, 4);

    private static final double WEAK_ICC = 0.70;
    private static final double VERY_WEAK_ICC = 0.50;
    private static final double WEAK_R = 0.70;
    private static final double WEAK_CLASS = 0.85;

    /** Each category's counterpart in LIWC2015, where that has another name or there is none. */
    private static final Map<String, String> LIWC_NAMES = Stream.of(("personal=ppron impersonal=ipron preposition=prep"
                            + " conjunction=conj auxiliary=auxverb negation=negate interrogative=interrog"
                            + " quantifier=quant adjective=adj comparison=compare positive=posemo negative=negemo"
                            + " anxiety=anx sadness=sad tentative=tentat certainty=certain desire=discrep"
                            + " difference=differ food=ingest achievement=achieve past=focuspast present=focuspresent"
                            + " future=focusfuture religion=relig nonfluency=nonflu trust= communication= people=")
                    .split(" "))
            .map(pair -> pair.split("=", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));

    private final Evidence evidence;
    private final Dictionary dictionary = BuiltinDictionary.load(EDITION, LANGUAGES);

    /** Those with entries of their own: the leaves, and a few parents. */
    private final List<Category> categories =
            dictionary.outline().stream().map(Entry::category).distinct().toList();

    private final List<Category> leaves = categories.stream()
            .filter(own -> categories.stream()
                    .noneMatch(other -> !other.equals(own) && other.lineage().contains(own)))
            .toList();

    private final Map<String, Measures> news = new LinkedHashMap<>();
    private final Map<String, Measures> mixed = new LinkedHashMap<>();

    CategoryReport(Evidence evidence) throws IOException {
        this.evidence = evidence;
        for (String language : LANGUAGES) {
            news.put(language, Measures.score(evidence.ntrex(language), dictionary, Unit.PERCENT));
            mixed.put(language, Measures.score(evidence.wmt(language), dictionary, Unit.PERCENT));
        }
    }

    void print() {
        // LIWC's scores serve only for the report.
        ToDoubleFunction<Category> prose = evidence.heldOut() ? likeness(evidence.dreaddit()) : any -> Double.NaN;
        ToDoubleFunction<Category> tweets = evidence.heldOut() ? likeness(evidence.tweets()) : any -> Double.NaN;
        Markdown.header(
                "Category", "LIWC2015", "r, prose", "r, tweets", "ICC 4, news", "mixed", "ICC 12, news", "mixed");
        for (Category category : categories) {
            Markdown.row(List.of(
                    "`" + category.name() + "`",
                    liwcName(category),
                    marked(prose.applyAsDouble(category), WEAK_R),
                    marked(tweets.applyAsDouble(category), WEAK_R),
                    marked(icc(news, FOUR, category), WEAK_ICC),
                    marked(icc(mixed, FOUR, category), WEAK_ICC),
                    marked(icc(news, LANGUAGES, category), WEAK_ICC),
                    marked(icc(mixed, LANGUAGES, category), WEAK_ICC)));
        }
        Markdown.header("Measure", "News or prose", "Mixed or tweets");
        Markdown.row(List.of("Mean ICC in four", meanIcc(news, FOUR), meanIcc(mixed, FOUR)));
        Markdown.row(List.of("Mean ICC in twelve", meanIcc(news, LANGUAGES), meanIcc(mixed, LANGUAGES)));
        Markdown.row(List.of("Median r with LIWC2015", median(prose), median(tweets)));
        languages();
        wordClasses();
    }

    private void languages() {
        Markdown.header("Language", "Rows", "`Dic`", "ICC, news", "mixed", "Below 0.50 in both");
        for (String language : LANGUAGES) {
            List<String> pair = Stream.of("en", language).distinct().toList();
            Markdown.row(List.of(
                    language,
                    String.valueOf(BuiltinDictionary.load(EDITION, List.of(language))
                            .entries()
                            .size()),
                    figure(
                            mean(DoubleStream.of(
                                    Objects.requireNonNull(mixed.get(language)).get("Dic"))),
                            0),
                    meanIcc(news, pair),
                    meanIcc(mixed, pair),
                    leaves.stream()
                            // A category that no news text has is judged on the mixed ones alone.
                            .filter(leaf ->
                                    !(icc(news, pair, leaf) >= VERY_WEAK_ICC) && icc(mixed, pair, leaf) < VERY_WEAK_ICC)
                            .map(leaf -> "`" + leaf.name() + "`")
                            .collect(Collectors.joining(", "))));
        }
    }

    private void wordClasses() {
        Markdown.header("Language", "Articles", "Prepositions", "Conjunctions", "Auxiliaries");
        var compiled = CompiledDictionary.of(dictionary);
        for (String language : LANGUAGES) {
            List<String> cells = new ArrayList<>(List.of(language));
            for (Treebank.Tally tally : new Treebank(evidence.treebank(language))
                    .compare(compiled, language)
                    .values()) {
                cells.add(
                        tally.right().isEmpty()
                                ? ""
                                : marked(tally.precision(), WEAK_CLASS) + " / " + marked(tally.recall(), WEAK_CLASS));
            }
            Markdown.row(cells);
        }
    }

    private static String liwcName(Category category) {
        return LIWC_NAMES.getOrDefault(category.name(), category.name());
    }

    /** Each category's r with its counterpart in these texts' LIWC2015 scores. */
    private ToDoubleFunction<Category> likeness(Evidence.Texts texts) {
        Measures ours = Measures.score(texts, dictionary, Unit.PERCENT);
        var theirs = new Measures(texts.measures());
        return category -> liwcName(category).isEmpty()
                ? Double.NaN
                : Measures.pearson(ours.get(category.name()), theirs.get(liwcName(category)));
    }

    private String median(ToDoubleFunction<Category> measure) {
        double[] sorted = categories.stream()
                .mapToDouble(measure)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        int n = sorted.length;
        return n == 0 ? "" : figure((sorted[(n - 1) / 2] + sorted[n / 2]) / 2, 3) + " of " + n;
    }

    private static double icc(Map<String, Measures> corpus, List<String> languages, Category category) {
        return Measures.icc(languages.stream()
                .map(language -> Objects.requireNonNull(corpus.get(language)).get(category.name()))
                .toList());
    }

    private String meanIcc(Map<String, Measures> corpus, List<String> languages) {
        return figure(mean(leaves.stream().mapToDouble(leaf -> icc(corpus, languages, leaf))), 3);
    }

    private static double mean(DoubleStream values) {
        return values.filter(Double::isFinite).average().orElse(Double.NaN);
    }
}
