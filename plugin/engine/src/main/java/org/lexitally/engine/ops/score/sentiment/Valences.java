package org.lexitally.engine.ops.score.sentiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.csv.CsvOutput;
import org.lexitally.engine.internal.text.Folding;

/**
 * Turns any dictionary into one with a single category and signed weights, in which a phrase beats its words. Each source
 * in it is read by itself, so that lexicons of several kinds can be pooled. The rows keep their order.
 */
final class Valences {
    private static final Category SENTIMENT = Category.parse("sentiment");

    /** Whole names, as the known lexicons and their files have them. {@code negation} and {@code neg_positive} are not. */
    private static final String NAME =
            "(tone|emo|emotions?)?[ _.-]?(%s)[ _.-]?(emo|emotions?|affect|sentiment|words?|list)?";

    private static final Pattern POSITIVE =
            Pattern.compile(NAME.formatted("pos|positi(ve|v|f|ef|eve|vo|va)s?|pozitive?"));
    private static final Pattern NEGATIVE = Pattern.compile(NAME.formatted("neg|n[eé]gati(ve|v|f|ef|eve|vo|va)s?"));
    private static final Pattern SIGNED = Pattern.compile("valence|sentiment|polarity|score|v\\.mean\\.sum");

    /** Weights differ by less than this only through rounding. */
    private static final double TOLERANCE = 1e-9;

    private static final int TINY = 10;

    private final Polarity polarity;
    private final Consumer<String> warnings;
    private final Predicate<Category> positive;
    private final Predicate<Category> negative;
    private final List<Source> sources = new ArrayList<>();

    /** The signed entries of one dictionary in one language. The poles are its positive and negative categories. Without them, weights keep their signs. */
    private record Source(String name, List<Entry> entries, boolean hasPoles) {
        DoubleSummaryStatistics weights() {
            return entries.stream().mapToDouble(Entry::weight).summaryStatistics();
        }

        boolean isOneSided() {
            return !hasPoles && (weights().getMin() >= 0 || weights().getMax() <= 0);
        }
    }

    private Valences(Polarity polarity, Consumer<String> warnings) {
        this.polarity = polarity;
        this.warnings = warnings;
        positive = named(polarity.positive(), POSITIVE);
        negative = named(polarity.negative(), NEGATIVE);
    }

    static Dictionary of(Dictionary dictionary, Polarity polarity, Consumer<String> warnings) {
        // With no setting, one language's valences do not depend on another's, which can then stay unread.
        if (dictionary.isDeferred() && polarity.equals(Polarity.of(Settings.DEFAULTS))) {
            return dictionary.mapInto(
                    SENTIMENT,
                    rows -> of(new Dictionary(rows), polarity, warnings).entries());
        }
        List<Entry> rows =
                dictionary.entries().stream().filter(row -> row.text() != null).toList();
        if (rows.isEmpty()) {
            throw new InputException("The dictionary has no entries.", DictionaryTable.INPUT);
        }
        require(dictionary, polarity.positive(), SentimentScorer.POSITIVE);
        require(dictionary, polarity.negative(), SentimentScorer.NEGATIVE);
        var valences = new Valences(polarity, warnings);
        rows.stream()
                .collect(Collectors.groupingBy(
                        row -> Arrays.asList(row.dictionary(), row.language()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .forEach(source -> valences.add(source, source.size() < rows.size()));
        return new Dictionary(valences.centred());
    }

    private static Predicate<Category> named(String given, Pattern usual) {
        Category wanted = Category.parse(given);
        return given.isBlank()
                ? category -> usual.matcher(Folding.caseless(category.name())).matches()
                : category -> category.equals(wanted)
                        || Category.parse(category.name()).equals(wanted);
    }

    private static void require(Dictionary dictionary, String given, Argument option) {
        List<Category> known = Category.allOf(dictionary.entries());
        if (!given.isBlank() && known.stream().noneMatch(named(given, SIGNED))) {
            throw new InputException(
                    "The dictionary has no category \"" + given + "\". " + Suggestion.among(names(known), given),
                    option);
        }
    }

    private static List<String> names(List<Category> categories) {
        return categories.stream().map(Category::name).distinct().toList();
    }

    private void add(List<Entry> rows, boolean pooled) {
        String name = rows.get(0).dictionary().isEmpty()
                ? "The dictionary"
                : '"' + rows.get(0).dictionary() + '"';
        List<Category> categories = Category.allOf(rows);
        boolean anyPositive = categories.stream().anyMatch(positive);
        boolean anyNegative = categories.stream().anyMatch(negative);
        boolean picked = anyPositive
                && !anyNegative
                && !polarity.positive().isBlank()
                && polarity.negative().isBlank();
        if (picked) {
            sources.add(new Source(name, signed(rows, category -> isUnder(category, positive) ? 1 : 0, false), false));
        } else if (anyPositive || anyNegative) {
            sources.add(new Source(name, signed(rows, this::pole, true), true));
            reportUnread(name, rows.stream().filter(row -> row.weight() != 1).toList());
        } else {
            Predicate<Category> scored = scored(name, rows, categories, pooled);
            sources.add(new Source(name, signed(rows, category -> isUnder(category, scored) ? 1 : 0, false), false));
        }
    }

    private void reportUnread(String name, List<Entry> weighted) {
        List<Category> unread = weighted.stream()
                .map(Entry::category)
                .distinct()
                .filter(own -> pole(own) == 0)
                .toList();
        if (!unread.isEmpty()) {
            warnings.accept(name + " is read by its positive and negative categories, so the weights of "
                    + Suggestion.list(names(unread)) + " play no part.");
        }
    }

    /**
     * All categories, unless they are scales that weigh the same entries: then the one whose name says sentiment. A list
     * with no weights may be one of bad words, so it passes as positive only if it is tiny and alone.
     */
    private static Predicate<Category> scored(
            String name, List<Entry> rows, List<Category> categories, boolean pooled) {
        boolean weighted = rows.stream().anyMatch(row -> row.weight() != 1);
        List<Category> found = categories.stream().filter(named("", SIGNED)).toList();
        boolean single = rows.stream().map(Entry::category).distinct().count() == 1;
        if (weighted ? single || !hasScales(rows) : single && (!found.isEmpty() || (!pooled && rows.size() < TINY))) {
            return category -> true;
        }
        if (found.size() != 1 || !weighted) {
            throw new InputException(
                    name + " has " + Counted.of(categories.size(), "category", "categories") + " ("
                            + Suggestion.list(names(categories)) + "). Name the positive and the"
                            + " negative one, or as the positive one the category whose weights are sentiment.",
                    SentimentScorer.POSITIVE);
        }
        return found.get(0)::equals;
    }

    /** Whether a tenth of the entries or more have different weights in different categories. */
    private static boolean hasScales(List<Entry> rows) {
        Map<String, Entry> first = new HashMap<>();
        int differing = 0;
        for (Entry row : rows) {
            Entry other = first.computeIfAbsent(String.valueOf(row.text()), text -> row);
            differing += other.weight() != row.weight() && !other.category().equals(row.category()) ? 1 : 0;
        }
        return 10 * differing >= first.size();
    }

    private static boolean isUnder(Category category, Predicate<Category> top) {
        return category.lineage().stream().anyMatch(top);
    }

    /** The nearest ancestor that is a pole decides. */
    private int pole(Category category) {
        int pole = 0;
        for (Category above : category.lineage()) {
            pole = negative.test(above) ? -1 : positive.test(above) ? 1 : pole;
        }
        return pole;
    }

    /** Under a pole, an entry counts once however many of its subcategories list it. */
    private static List<Entry> signed(List<Entry> rows, ToIntFunction<Category> sign, boolean hasPoles) {
        Map<Category, Integer> signs = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (Entry row : rows) {
            Cancel.check();
            int own = signs.computeIfAbsent(row.category(), sign::applyAsInt);
            if (own != 0) {
                entries.add(weighed(row, own < 0 ? -Math.abs(row.weight()) : row.weight()));
            }
        }
        return hasPoles ? entries.stream().distinct().toList() : entries;
    }

    private static Entry weighed(Entry row, double weight) {
        return new Entry(
                SENTIMENT,
                row.text(),
                row.language(),
                weight,
                row.dictionary(),
                row.match(),
                Overlap.DICTIONARY,
                row.condition());
    }

    /** Subtracts the neutral point. Among pooled lexicons, it applies only to those whose weights all have one sign, if any do. */
    private List<Entry> centred() {
        boolean anyOneSided = sources.stream().anyMatch(Source::isOneSided);
        List<Entry> entries = new ArrayList<>();
        boolean used = false;
        for (Source source : sources) {
            boolean applies = anyOneSided ? source.isOneSided() : !source.hasPoles();
            entries.addAll(applies ? centred(source) : source.entries());
            used |= applies;
        }
        if (!used && (polarity.band() > 0 || Objects.requireNonNullElse(polarity.neutral(), 0.0) != 0)) {
            throw new InputException(
                    "The dictionary has a positive and a negative category, so it takes no neutral point or band.",
                    polarity.band() > 0 ? SentimentScorer.NEUTRAL_BAND : SentimentScorer.NEUTRAL);
        }
        if (entries.isEmpty()) {
            throw new InputException(
                    "The neutral band leaves no entry. Give a smaller one.", SentimentScorer.NEUTRAL_BAND);
        }
        boolean anyPositive = entries.stream().anyMatch(entry -> entry.weight() > 0);
        if (!anyPositive || entries.stream().noneMatch(entry -> entry.weight() < 0)) {
            warnings.accept("The dictionary has no " + (anyPositive ? "negative" : "positive")
                    + " entry, so a score mostly says how many words matched.");
        }
        return entries;
    }

    private List<Entry> centred(Source source) {
        DoubleSummaryStatistics weights = source.weights();
        String range = source.name() + " has weights from " + CsvOutput.cell(weights.getMin()) + " to "
                + CsvOutput.cell(weights.getMax());
        Double given = polarity.neutral();
        if (given == null && source.isOneSided() && weights.getMin() < weights.getMax()) {
            throw new InputException(
                    range + ", so its sum would only measure a text's length. Give the weight that means neutral: 5 for"
                            + " labMT, 0.5 for NRC VAD, or 0 to take the weights as they are.",
                    SentimentScorer.NEUTRAL);
        }
        double neutral = given == null ? 0 : given;
        if (neutral != 0 && !(neutral >= weights.getMin() && neutral <= weights.getMax())) {
            throw new InputException(
                    range + ", so " + CsvOutput.cell(neutral) + " cannot be neutral.", SentimentScorer.NEUTRAL);
        }
        return source.entries().stream()
                .filter(entry -> Math.abs(entry.weight() - neutral) > polarity.band() - TOLERANCE)
                .map(entry -> weighed(entry, entry.weight() - neutral))
                .toList();
    }
}
