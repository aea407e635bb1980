package org.lexitally.engine.ops.dictionary.explain;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;

/**
 * Picks the edits that are worth scoring again, by estimates of their gains. An estimate assumes that no other entry takes
 * over a removed one's matches, and that a new word matches wherever it occurs.
 */
final class Shortlist {
    /** In each group, a half shortlists so many more edits than can be listed, since estimates can be off. */
    private static final int SPARE = 2;

    private final IndexedDictionary dictionary;
    private final List<UsageIndex> usages;
    /** By column, the rows of each entry that matched. */
    private final Map<Integer, List<List<Integer>>> entriesByColumn;

    private final int length;
    private final double smallestGain;

    private record EstimatedEdit(Edit edit, double first, double second) {}

    /** A word's percentage of each target that has it. */
    @SuppressWarnings("ArrayRecordComponent")
    private record WordRates(UsageIndex.WordUsage word, int[] targets, double[] percentages) {}

    Shortlist(IndexedDictionary dictionary, List<UsageIndex> usages, int suggestions, double smallestGain) {
        this.dictionary = dictionary;
        this.usages = usages;
        entriesByColumn = usages.stream()
                .flatMap(usage -> usage.entries.keySet().stream())
                .distinct()
                .collect(Collectors.groupingBy(rows -> dictionary.judgingColumn(dictionary.rows.get(rows.get(0)))));
        length = suggestions + SPARE;
        this.smallestGain = smallestGain;
    }

    List<Edit> removals(CategoryScores category) {
        List<EstimatedEdit> estimates = new ArrayList<>();
        for (List<Integer> rows : entriesByColumn.getOrDefault(category.column, List.of())) {
            if (IntStream.of(category.languages)
                    .noneMatch(language -> leavesNoMatch(rows, usages.get(language), category.column))) {
                double[][] changed = category.percentages(without(rows, category));
                var edit = new Edit(
                        category,
                        Edit.Kind.REMOVAL,
                        rows.stream().map(dictionary.rows::get).toList());
                estimates.add(new EstimatedEdit(edit, category.gain(changed, 0), category.gain(changed, 1)));
            }
        }
        return best(estimates);
    }

    /** Whether removing the rows leaves the language no match in the category, and so no scores to compare. */
    private boolean leavesNoMatch(List<Integer> rows, UsageIndex usage, int column) {
        UsageIndex.EntryUsage entry = usage.entries.get(rows);
        return entry == null
                ? usage.matches[column] == 0 && dictionary.rows.get(rows.get(0)).language() == null
                : usage.matches[column]
                        == entry.matches.values().stream()
                                .mapToLong(Long::longValue)
                                .sum();
    }

    private ScoreChange without(List<Integer> rows, CategoryScores category) {
        var change = new ScoreChange(category.percentages()[0].length);
        for (int language : category.languages) {
            UsageIndex usage = usages.get(language);
            UsageIndex.EntryUsage entry = usage.entries.get(rows);
            if (entry != null) {
                double[] sums = change.open(category.column, language);
                usage.passagesOfEntry.forEach(
                        entry.number, passage -> usage.passages.addToTargets(passage, -entry.weight, sums));
            }
        }
        return change;
    }

    /** The scores are those of this language, by target and column. */
    List<Edit> additions(int language, double[][] scores, List<CategoryScores> categories) {
        UsageIndex usage = usages.get(language);
        List<WordRates> words = rates(usage, scores);
        List<Edit> edits = new ArrayList<>();
        for (CategoryScores category : categories) {
            Cancel.check();
            if (!category.has(language)) {
                continue;
            }
            var estimator = new AdditionEstimator(category, language);
            List<WordRates> lacking = words.stream()
                    .filter(rates -> 2 * rates.word.counted.getOrDefault(category.column, 0L) < rates.word.count)
                    .toList();
            List<EstimatedEdit> estimates =
                    EntryTemplate.of(dictionary.rowsJudgedIn(category.column), usage.passages.language).stream()
                            .flatMap(template -> estimates(category, estimator, template, lacking).stream())
                            .toList();
            edits.addAll(best(estimates));
        }
        return edits;
    }

    private List<EstimatedEdit> estimates(
            CategoryScores category, AdditionEstimator estimator, EntryTemplate template, List<WordRates> words) {
        List<EstimatedEdit> estimates = new ArrayList<>();
        for (WordRates rates : words) {
            double[] gains = estimator.gains(rates.targets, rates.percentages, template.weight());
            boolean unmatched = 2 * rates.word.unmatched > rates.word.count;
            if (unmatched
                    ? Math.max(gains[0], gains[1]) > smallestGain / 4
                    : Math.min(gains[0], gains[1]) > smallestGain) {
                Edit.Kind kind = unmatched ? Edit.Kind.ADDITION : Edit.Kind.CROSS_LISTING;
                estimates.add(new EstimatedEdit(
                        new Edit(category, kind, List.of(template.row(rates.word.folded))), gains[0], gains[1]));
            }
        }
        return estimates;
    }

    /** Leaves out the words that occur in only one target, since they cannot gain on both halves. */
    private static List<WordRates> rates(UsageIndex usage, double[][] scores) {
        List<WordRates> all = new ArrayList<>();
        double[] counts = new double[scores.length];
        var found = new BitSet();
        for (UsageIndex.WordUsage word : usage.words.values()) {
            found.clear();
            usage.passagesOfWord.forEach(
                    word.number,
                    passage -> usage.passages.targets.forEach(passage, target -> {
                        found.set(target);
                        counts[target]++;
                    }));
            int[] targets = found.stream().toArray();
            double[] percentages = new double[targets.length];
            for (int i = 0; i < targets.length; i++) {
                percentages[i] = 100 * counts[targets[i]] / scores[targets[i]][ScoreChange.WC];
                counts[targets[i]] = 0;
            }
            if (targets.length > 1) {
                all.add(new WordRates(word, targets, percentages));
            }
        }
        return all;
    }

    /** Each half's best edits in each group, without those that are too weak to be confirmed. */
    private List<Edit> best(List<EstimatedEdit> estimates) {
        Set<Edit> best = new LinkedHashSet<>();
        for (List<EstimatedEdit> group : estimates.stream()
                .collect(Collectors.groupingBy(
                        estimate -> estimate.edit.group(), LinkedHashMap::new, Collectors.toList()))
                .values()) {
            for (ToDoubleFunction<EstimatedEdit> gain :
                    List.<ToDoubleFunction<EstimatedEdit>>of(EstimatedEdit::first, EstimatedEdit::second)) {
                group.stream()
                        .filter(estimate -> gain.applyAsDouble(estimate) > smallestGain / 4)
                        .sorted(Comparator.comparingDouble(gain)
                                .reversed()
                                .thenComparing(estimate ->
                                        String.valueOf(estimate.edit.first().text())))
                        .limit(length)
                        .filter(estimate -> Math.min(estimate.first, estimate.second) > 0
                                && estimate.first + estimate.second > smallestGain)
                        .forEach(estimate -> best.add(estimate.edit));
            }
        }
        return List.copyOf(best);
    }
}
