package org.lexitally.engine.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * An edit that one half of the targets suggested and the other confirmed.
 *
 * @param rank from 1, by gain, among the findings of its field
 * @param heldOutGain on the confirming half, or the mean of both where each confirmed what the other suggested
 */
record Finding(Trial trial, int rank, double heldOutGain) {
    /** A word that tracks so closely is listed whatever its gain. */
    static final double CLOSE_TRACKING = 0.3;

    /** That bar rises by this much for a second listing, and again where the ICC does not rise. */
    private static final double DOUBT = 0.1;

    /** A half suggests an edit from this share of the smallest gain. It is the other half that has to be convinced. */
    private static final double SUGGESTING = 1.0 / 3;

    /** A gain that comes from one odd target lies about one standard error above 0, and proves nothing. */
    private static final int FEWEST_TARGETS = 3;

    private static final Comparator<Trial> BY_NAME = Comparator.comparing(
                    (Trial trial) -> trial.edit().field().language())
            .thenComparing(trial ->
                    trial.edit().first().text() + " " + trial.edit().first().condition());

    /** In the order of the categories, and in each the largest gain first. */
    static List<Finding> among(List<Trial> trials, Explainer.Options options) {
        return trials.stream()
                .collect(Collectors.groupingBy(trial -> trial.edit().field()))
                .values()
                .stream()
                .flatMap(field -> inField(field, options).stream())
                .sorted(Comparator.comparingInt(
                                (Finding finding) -> finding.edit().panel().column)
                        .thenComparing(Finding::trial, highest(Trial::gain)))
                .toList();
    }

    private static List<Finding> inField(List<Trial> field, Explainer.Options options) {
        Map<Trial, List<Double>> heldOut = new TreeMap<>(highest(Trial::gain));
        for (int half : new int[] {0, 1}) {
            ToDoubleFunction<Trial> own = trial -> trial.halves().get(half).gain();
            field.stream()
                    .filter(trial -> own.applyAsDouble(trial) >= SUGGESTING * options.smallestGain())
                    .sorted(highest(own))
                    .limit(options.suggestions())
                    .forEach(trial -> {
                        Trial.Half other = trial.halves().get(1 - half);
                        if (trial.gain() >= options.smallestGain() && confirms(other, trial, options.smallestGain())) {
                            heldOut.computeIfAbsent(trial, key -> new ArrayList<>())
                                    .add(other.gain());
                        }
                    });
        }
        field.stream()
                .filter(Finding::tracksClosely)
                .forEach(trial -> heldOut.putIfAbsent(
                        trial, trial.halves().stream().map(Trial.Half::gain).toList()));
        List<Finding> findings = new ArrayList<>();
        heldOut.forEach((trial, gains) -> findings.add(new Finding(
                trial, findings.size() + 1, gains.stream().collect(Collectors.averagingDouble(gain -> gain)))));
        return findings.stream().limit(options.suggestions()).toList();
    }

    private static boolean tracksClosely(Trial trial) {
        int doubts = (trial.edit().kind() == Edit.Kind.SECOND_LISTING ? 1 : 0) + (trial.gain() > 0 ? 0 : 1);
        return trial.matches() > 0 && trial.edit().tracking() >= CLOSE_TRACKING + doubts * DOUBT;
    }

    /** A second listing has twice the bar, and on both halves. */
    private static boolean confirms(Trial.Half other, Trial trial, double smallestGain) {
        if (other.targets() < FEWEST_TARGETS) {
            return false;
        }
        return trial.edit().kind() == Edit.Kind.SECOND_LISTING
                ? trial.halves().stream().allMatch(half -> half.gain() >= 2 * Math.max(smallestGain, half.error()))
                : other.gain() >= Math.max(smallestGain, other.error());
    }

    private static Comparator<Trial> highest(ToDoubleFunction<Trial> gain) {
        return Comparator.comparingDouble(gain).reversed().thenComparing(BY_NAME);
    }

    Edit edit() {
        return trial.edit();
    }
}
