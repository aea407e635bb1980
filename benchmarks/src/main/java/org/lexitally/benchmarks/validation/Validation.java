package org.lexitally.benchmarks.validation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.scoring.Unit;

/** Prints the tables of docs/builtin-dictionary.md as Markdown. */
public final class Validation {
    private static final List<String> LANGUAGES = BuiltinDictionary.tags(BuiltinDictionary.NEWEST_EDITION);
    /** English, Dutch, Portuguese and Romanian, as in Dudău and Sava (2021). */
    private static final int FIRST_LANGUAGES = 4;

    private static final double WEAK_ICC = 0.70;
    private static final double WEAK_R = 0.65;

    /** Each category with its counterpart in LIWC2015, where that has another name. */
    private static final Map<String, String> LIWC_NAMES = Stream.of(
                    "impersonal=ipron",
                    "preposition=prep",
                    "conjunction=conj",
                    "auxiliary=auxverb",
                    "negation=negate",
                    "interrogative=interrog",
                    "quantifier=quant",
                    "positive=posemo",
                    "negative=negemo",
                    "anxiety=anx",
                    "sadness=sad",
                    "tentative=tentat",
                    "certainty=certain",
                    "food=ingest",
                    "achievement=achieve",
                    "religion=relig")
            .map(pair -> pair.split("=", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));

    private static final List<String> NOT_IN_LIWC = List.of("trust", "communication", "desire");

    private final Evidence evidence;
    private final Dictionary dictionary = BuiltinDictionary.load(BuiltinDictionary.NEWEST_EDITION, LANGUAGES);
    /** The leaves, and negative, which has entries of its own beside its children. */
    private final List<Category> categories = dictionary.entries().stream()
            .map(Entry::category)
            .distinct()
            .filter(category -> isLeaf(category) || category.name().equals("negative"))
            .toList();

    private Validation(Evidence evidence) {
        this.evidence = evidence;
    }

    public static void main(String[] args) throws IOException {
        Path data = Path.of(System.getProperty("lexitally.data", "../shared/data"))
                .toAbsolutePath()
                .normalize();
        if (args.length != 1 || !List.of("development", "report").contains(args[0]) || !Files.isDirectory(data)) {
            System.err.println("Give \"development\" or \"report\". Both need the public test data in " + data + ".");
            System.exit(2);
        }
        var validation = new Validation(new Evidence(data, args[0].equals("report")));
        validation.categories();
        validation.sentiment();
    }

    private boolean isLeaf(Category category) {
        return dictionary.entries().stream()
                .map(Entry::category)
                .distinct()
                .noneMatch(other -> !other.equals(category) && other.lineage().contains(category));
    }

    private void categories() throws IOException {
        List<Measures> news = new ArrayList<>();
        for (String language : LANGUAGES) {
            news.add(Measures.score(evidence.ntrex(language), dictionary, Unit.PERCENT));
        }
        Map<Category, Double> liwc = evidence.heldOut() ? liwc() : Map.of();
        List<Double> four = new ArrayList<>();
        List<Double> six = new ArrayList<>();
        header("Category", "ICC, 4", "ICC, 6", "r, LIWC", String.join(" | ", LANGUAGES));
        for (Category category : categories) {
            List<double[]> scores =
                    news.stream().map(each -> each.get(category.name())).toList();
            double inFour = Measures.icc(scores.subList(0, FIRST_LANGUAGES));
            double inSix = Measures.icc(scores);
            Double r = liwc.get(category);
            row(
                    "`" + category.name() + "`",
                    marked(inFour, WEAK_ICC),
                    marked(inSix, WEAK_ICC),
                    r == null ? "" : marked(r, WEAK_R),
                    means(scores));
            if (isLeaf(category)) {
                four.add(inFour);
                six.add(inSix);
            }
        }
        row(
                "`Dic`",
                "",
                "",
                "",
                means(news.stream().map(each -> each.get("Dic")).toList()));
        System.out.printf(
                Locale.ROOT,
                "%nMean ICC(3,1) of %d leaves in %d documents: %.3f in four languages, %.3f in six.%n",
                four.size(),
                news.get(0).get("Dic").length,
                mean(four),
                mean(six));
        if (!liwc.isEmpty()) {
            medianOfContent(liwc);
        }
    }

    private Map<Category, Double> liwc() {
        Map<Category, String> counterparts = new LinkedHashMap<>();
        categories.stream()
                .filter(category -> !NOT_IN_LIWC.contains(category.name()))
                .forEach(each -> counterparts.put(each, LIWC_NAMES.getOrDefault(each.name(), each.name())));
        Evidence.Texts tweets = evidence.liwc(counterparts.values());
        System.out.printf("LIWC2015 scored %d tweets.%n", tweets.texts().size());
        Measures ours = Measures.score(tweets, dictionary, Unit.PERCENT);
        var theirs = new Measures(tweets.measures());
        Map<Category, Double> correlations = new LinkedHashMap<>();
        counterparts.forEach((category, name) ->
                correlations.put(category, Measures.pearson(ours.get(category.name()), theirs.get(name))));
        return correlations;
    }

    private static void medianOfContent(Map<Category, Double> liwc) {
        List<Double> sorted = liwc.entrySet().stream()
                .filter(each -> !each.getKey().names().get(0).equals("function"))
                .map(Map.Entry::getValue)
                .sorted()
                .toList();
        double median = (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
        System.out.printf(Locale.ROOT, "Median r of %d content categories: %.3f.%n", sorted.size(), median);
    }

    private void sentiment() throws IOException {
        Dictionary bing = evidence.bing();
        header("Set", "Texts", "Built-in, percent", "Bing, percent", "Built-in, count", "Bing, count");
        for (String set : List.of("tweets", "amazonReviewSnippets", "movieReviewSnippets")) {
            Evidence.Texts rated = evidence.rated(set);
            row(
                    set,
                    String.valueOf(rated.texts().size()),
                    tone(rated, dictionary, Unit.PERCENT),
                    tone(rated, bing, Unit.PERCENT),
                    tone(rated, dictionary, Unit.COUNT),
                    tone(rated, bing, Unit.COUNT));
        }
    }

    /** How positive minus negative correlates with the ratings. */
    private static String tone(Evidence.Texts rated, Dictionary lexicon, Unit unit) {
        Measures scores = Measures.score(rated, lexicon, unit);
        double[] tone = IntStream.range(0, rated.texts().size())
                .mapToDouble(text -> scores.get("positive")[text] - scores.get("negative")[text])
                .toArray();
        return String.format(Locale.ROOT, "%.3f", Measures.pearson(tone, new Measures(rated.measures()).get("rating")));
    }

    private static double mean(Collection<Double> values) {
        return values.stream().mapToDouble(value -> value).average().orElseThrow();
    }

    private static String means(List<double[]> scores) {
        return scores.stream()
                .map(each -> Arrays.stream(each).average().orElseThrow())
                .map(mean -> String.format(Locale.ROOT, "%.2f", mean))
                .collect(Collectors.joining(" | "));
    }

    private static String marked(double value, double weakBelow) {
        return String.format(Locale.ROOT, value >= weakBelow ? "%.2f" : "**%.2f**", value);
    }

    private static void header(String... cells) {
        System.out.println();
        row(cells);
        int columns = String.join("|", cells).split("\\|", -1).length;
        System.out.println("|" + String.join("|", Collections.nCopies(columns, "---")) + "|");
    }

    private static void row(String... cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }
}
