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
record Explanation(Trial trial, double heldOutGain) {
    /** The largest gain first. */
    static final Comparator<Explanation> BY_GAIN = Comparator.comparing(Explanation::trial, highest(Trial::gain));

    /** A half suggests an edit from this share of the smallest gain. It is the other half that has to be convinced. */
    private static final double SUGGESTING = 1.0 / 3;

    /** In each half. The standard error of a gain that rests on fewer targets cannot be trusted. */
    private static final int FEWEST_TARGETS = 5;

    /** Chance, and the habits of one genre, seldom give a gain of this size, so it needs fewer standard errors. */
    private static final double LARGE_GAIN = 0.08;

    /** A rare category's ICC always has a wide error. A large gain there is believed if both halves show this much. */
    private static final double CLEAR_GAIN = 0.05;

    /** In no order. */
    static List<Explanation> among(List<Trial> trials, Explainer.Options options) {
        return trials.stream()
                .collect(Collectors.groupingBy(trial -> trial.edit().field()))
                .values()
                .stream()
                .flatMap(field -> inField(field, options))
                .toList();
    }

    private static Stream<Explanation> inField(List<Trial> field, Explainer.Options options) {
        Map<Trial, List<Double>> heldOut = new TreeMap<>(highest(Trial::gain));
        for (int half : new int[] {0, 1}) {
            ToDoubleFunction<Trial> own = trial -> trial.halfGains().get(half);
            field.stream()
                    .filter(trial -> own.applyAsDouble(trial) >= SUGGESTING * options.smallestGain())
                    .sorted(highest(own))
                    .limit(options.suggestions())
                    .filter(trial -> Math.min(trial.gain(), trial.halfGains().get(1 - half)) >= options.smallestGain())
                    .forEach(trial -> heldOut.computeIfAbsent(trial, key -> new ArrayList<>())
                            .add(trial.halfGains().get(1 - half)));
        }
        return heldOut.entrySet().stream()
                .filter(found -> isReliable(found.getKey()))
                .map(found -> new Explanation(
                        found.getKey(), found.getValue().stream().collect(Collectors.averagingDouble(gain -> gain))));
    }

    /**
     * The ICC also rises where an edit only evens out the languages' variances, as dropping English "she" does beside
     * a language that omits its pronouns. So the correlation with the other languages must rise as surely.
     */
    private static boolean isReliable(Trial trial) {
        Panel panel = trial.edit().panel();
        Change change = trial.change();
        if (Math.min(panel.touched(change, 0), panel.touched(change, 1)) < FEWEST_TARGETS) {
            return false;
        }
        double[][] after = panel.percentages(change);
        List<Gain> gains = List.of(
                Gain.inIcc(panel, panel.percentages(), after),
                Gain.inCorrelation(panel, change.languages(panel.column), panel.percentages(), after));
        double errors = errorsNeeded(
                trial.edit().kind(),
                gains.stream().mapToDouble(Gain::whole).min().orElseThrow(),
                gains.stream().mapToDouble(Gain::lowerHalf).min().orElseThrow());
        return gains.stream().allMatch(gain -> gain.lowerHalf() > 0 && gain.whole() / gain.error() > errors);
    }

    /**
     * How many standard errors a gain must lie above 0. One odd target gives about 1. Additions are the best of far
     * more candidates, and a small gain from another category's word is nearly always an accident of grammar.
     */
    private static double errorsNeeded(Edit.Kind kind, double whole, double lowerHalf) {
        boolean large = whole >= LARGE_GAIN && lowerHalf >= LARGE_GAIN / 3;
        return switch (kind) {
            case REMOVAL -> large ? (lowerHalf >= CLEAR_GAIN ? 0 : 1.5) : 2.5;
            case ADDITION -> large ? 2 : 3;
            case SECOND_LISTING -> large ? 3.5 : Double.POSITIVE_INFINITY;
        };
    }

    private static Comparator<Trial> highest(ToDoubleFunction<Trial> gain) {
        return Comparator.comparingDouble(gain)
                .reversed()
                .thenComparingInt(trial -> trial.edit().panel().column)
                .thenComparing(trial ->
                        trial.edit().label() + " " + trial.edit().first().condition());
    }

    Edit edit() {
        return trial.edit();
    }
}
