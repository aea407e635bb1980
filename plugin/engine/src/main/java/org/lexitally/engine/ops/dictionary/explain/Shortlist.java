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
 * Picks the edits that are worth scoring again. It supposes that an entry's matches just vanish, and that a new word
 * matches wherever it stands.
 */
final class Shortlist {
    /** How many edits of a field each half may put forward beyond the suggestions, since the estimates can be off. */
    private static final int SPARE = 2;

    private final Lexicon lexicon;
    private final List<Usage> usages;
    /** By column, the rows of each entry that matched. */
    private final Map<Integer, List<List<Integer>>> itemsAtHome;

    private final int length;
    private final double smallestGain;

    private record Estimate(Edit edit, double first, double second) {}

    /** A word's percentage of each target that has it. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Rates(Usage.Word word, int[] targets, double[] percentages) {}

    Shortlist(Lexicon lexicon, List<Usage> usages, Explainer.Options options) {
        this.lexicon = lexicon;
        this.usages = usages;
        itemsAtHome = usages.stream()
                .flatMap(usage -> usage.items.keySet().stream())
                .distinct()
                .collect(Collectors.groupingBy(rows -> lexicon.home(lexicon.rows.get(rows.get(0)))));
        length = options.suggestions() + SPARE;
        smallestGain = options.smallestGain();
    }

    List<Edit> removals(Panel panel) {
        List<Estimate> estimates = new ArrayList<>();
        for (List<Integer> rows : itemsAtHome.getOrDefault(panel.column, List.of())) {
            if (IntStream.of(panel.languages)
                    .noneMatch(language -> empties(rows, usages.get(language), panel.column))) {
                double[][] changed = panel.percentages(without(rows, panel));
                var edit = new Edit(
                        panel,
                        Edit.Kind.REMOVAL,
                        rows.stream().map(lexicon.rows::get).toList());
                estimates.add(new Estimate(edit, panel.gain(changed, 0), panel.gain(changed, 1)));
            }
        }
        return best(estimates);
    }

    /** A language with no match left has no scores to compare, and may even lack the category. */
    private boolean empties(List<Integer> rows, Usage usage, int column) {
        Usage.Item item = usage.items.get(rows);
        return item == null
                ? usage.matches[column] == 0 && lexicon.rows.get(rows.get(0)).language() == null
                : usage.matches[column]
                        == item.matches.values().stream()
                                .mapToLong(Long::longValue)
                                .sum();
    }

    private Change without(List<Integer> rows, Panel panel) {
        var change = new Change(panel.percentages()[0].length);
        for (int language : panel.languages) {
            Usage usage = usages.get(language);
            Usage.Item item = usage.items.get(rows);
            if (item != null) {
                double[] sums = change.open(panel.column, language);
                usage.passagesOfItem.forEach(
                        item.number, passage -> usage.passages.spread(passage, -item.weight, sums));
            }
        }
        return change;
    }

    /** The scores are those of this language, by target and column. */
    List<Edit> additions(int language, double[][] scores, List<Panel> panels) {
        Usage usage = usages.get(language);
        List<Rates> words = rates(usage, scores);
        List<Edit> edits = new ArrayList<>();
        for (Panel panel : panels) {
            Cancel.check();
            if (!panel.has(language)) {
                continue;
            }
            var forecast = new Forecast(panel, language);
            List<Rates> lacking = words.stream()
                    .filter(rates -> 2 * rates.word.counted.getOrDefault(panel.column, 0L) < rates.word.count)
                    .toList();
            List<Estimate> estimates = Template.of(lexicon.rowsAtHome(panel.column), usage.passages.language).stream()
                    .flatMap(template -> estimates(panel, forecast, template, lacking).stream())
                    .toList();
            edits.addAll(best(estimates));
        }
        return edits;
    }

    private List<Estimate> estimates(Panel panel, Forecast forecast, Template template, List<Rates> words) {
        List<Estimate> estimates = new ArrayList<>();
        for (Rates rates : words) {
            double[] gains = forecast.gains(rates.targets, rates.percentages, template.weight());
            boolean unmatched = 2 * rates.word.unmatched > rates.word.count;
            if (unmatched
                    ? Math.max(gains[0], gains[1]) > smallestGain / 4
                    : Math.min(gains[0], gains[1]) > smallestGain) {
                Edit.Kind kind = unmatched ? Edit.Kind.ADDITION : Edit.Kind.SECOND_LISTING;
                estimates.add(new Estimate(
                        new Edit(panel, kind, List.of(template.row(rates.word.folded))), gains[0], gains[1]));
            }
        }
        return estimates;
    }

    /** A word in only one target cannot gain on both halves. */
    private static List<Rates> rates(Usage usage, double[][] scores) {
        List<Rates> all = new ArrayList<>();
        double[] counts = new double[scores.length];
        var found = new BitSet();
        for (Usage.Word word : usage.words.values()) {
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
                percentages[i] = 100 * counts[targets[i]] / scores[targets[i]][0];
                counts[targets[i]] = 0;
            }
            if (targets.length > 1) {
                all.add(new Rates(word, targets, percentages));
            }
        }
        return all;
    }

    /** Each half's best in each field, but for those that have no prospect of being confirmed. */
    private List<Edit> best(List<Estimate> estimates) {
        Set<Edit> best = new LinkedHashSet<>();
        for (List<Estimate> field : estimates.stream()
                .collect(Collectors.groupingBy(
                        estimate -> estimate.edit.field(), LinkedHashMap::new, Collectors.toList()))
                .values()) {
            for (ToDoubleFunction<Estimate> gain :
                    List.<ToDoubleFunction<Estimate>>of(Estimate::first, Estimate::second)) {
                field.stream()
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
