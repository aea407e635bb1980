package org.lexitally.engine.ops.dictionary.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An edit that one half of the targets suggested and the other confirmed, judged alone and in its own category.
 *
 * @param heldOutGain on the confirming half, or the mean of both where each confirmed what the other suggested
 */
record ConfirmedEdit(ScoredEdit scored, double heldOutGain) {
    /** The largest gain first. */
    static final Comparator<ConfirmedEdit> BY_GAIN =
            Comparator.comparing(ConfirmedEdit::scored, highest(ScoredEdit::gain));

    /** A half suggests an edit that gains this share of the smallest gain there. The other half must show all of it. */
    private static final double SUGGESTING = 1.0 / 3;

    /** The edit must change so many in each half. The standard error of a gain on fewer is unreliable. */
    private static final int FEWEST_TARGETS = 5;

    /** Chance, and the habits of one genre, seldom give a gain of this size, so it needs fewer standard errors. */
    private static final double LARGE_GAIN = 0.08;

    /** A rare category's ICC always has a wide error. A large gain is accepted anyway if each half shows this much. */
    private static final double CLEAR_GAIN = 0.05;

    /** The search's edits that are confirmed, in no order. */
    static List<ConfirmedEdit> among(EditSearch search) {
        return search.scoredEdits.stream()
                .collect(Collectors.groupingBy(scored -> scored.edit().group()))
                .values()
                .stream()
                .flatMap(group -> inGroup(group, search))
                .toList();
    }

    private static Stream<ConfirmedEdit> inGroup(List<ScoredEdit> group, EditSearch search) {
        Map<ScoredEdit, List<Double>> heldOut = new TreeMap<>(highest(ScoredEdit::gain));
        for (int half : new int[] {0, 1}) {
            ToDoubleFunction<ScoredEdit> own = scored -> scored.halfGains().get(half);
            group.stream()
                    .filter(scored -> own.applyAsDouble(scored) >= SUGGESTING * search.smallestGain)
                    .sorted(highest(own))
                    .limit(search.suggestions)
                    .filter(scored -> Math.min(scored.gain(), scored.halfGains().get(1 - half)) >= search.smallestGain)
                    .forEach(scored -> heldOut.computeIfAbsent(scored, key -> new ArrayList<>())
                            .add(scored.halfGains().get(1 - half)));
        }
        return heldOut.entrySet().stream()
                .filter(found -> isReliable(found.getKey()))
                .map(found -> new ConfirmedEdit(
                        found.getKey(), found.getValue().stream().collect(Collectors.averagingDouble(gain -> gain))));
    }

    /**
     * The ICC also rises where an edit only evens out the languages' variances, as dropping English "she" does beside
     * a language that omits its pronouns. So the correlation with the other languages must rise too, by as many standard errors.
     */
    private static boolean isReliable(ScoredEdit scored) {
        CategoryScores category = scored.edit().category();
        ScoreChange change = scored.change();
        if (Math.min(category.changedTargets(change, 0), category.changedTargets(change, 1)) < FEWEST_TARGETS) {
            return false;
        }
        double[][] after = category.percentages(change);
        List<Gain> gains = List.of(
                Gain.inIcc(category, category.percentages(), after),
                Gain.inCorrelation(category, change.languages(category.column), category.percentages(), after));
        double errors = errorsNeeded(
                scored.edit().kind(),
                gains.stream().mapToDouble(Gain::whole).min().orElseThrow(),
                gains.stream().mapToDouble(Gain::lowerHalf).min().orElseThrow());
        return gains.stream().allMatch(gain -> gain.lowerHalf() > 0 && gain.whole() / gain.error() > errors);
    }

    /**
     * How many standard errors a gain must lie above 0. A single outlying target gives about 1. Additions are the best of far
     * more candidates, and a small gain from another category's word is nearly always an accident of grammar.
     */
    private static double errorsNeeded(Edit.Kind kind, double whole, double lowerHalf) {
        boolean large = whole >= LARGE_GAIN && lowerHalf >= LARGE_GAIN / 3;
        return switch (kind) {
            case REMOVAL -> large ? (lowerHalf >= CLEAR_GAIN ? 0 : 1.5) : 2.5;
            case ADDITION -> large ? 2 : 3;
            case CROSS_LISTING -> large ? 3.5 : Double.POSITIVE_INFINITY;
        };
    }

    private static Comparator<ScoredEdit> highest(ToDoubleFunction<ScoredEdit> gain) {
        return Comparator.comparingDouble(gain)
                .reversed()
                .thenComparingInt(scored -> scored.edit().category().column)
                .thenComparing(scored ->
                        scored.edit().label() + " " + scored.edit().first().condition());
    }

    Edit edit() {
        return scored.edit();
    }
}
