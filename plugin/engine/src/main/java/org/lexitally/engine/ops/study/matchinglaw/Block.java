package org.lexitally.engine.ops.study.matchinglaw;

import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Consecutive events of one subject. */
final class Block {
    private static final double LOG_2 = Math.log(2);

    /** Each row's reinforcers, with the target rows first. */
    private final double[] reinforcers;

    final int targets;
    final double behaviorRatio;

    Block(List<Event> events) {
        reinforcers = new double[events.size()];
        int front = 0;
        int back = reinforcers.length;
        for (Event event : events) {
            reinforcers[event.isTarget() ? front++ : --back] = event.reinforcers();
        }
        targets = front;
        behaviorRatio = log2Ratio(targets, others());
    }

    /** NaN where either is 0. */
    static double log2Ratio(double target, double other) {
        double ratio = Math.log(target / other) / LOG_2;
        return Double.isFinite(ratio) ? ratio : Double.NaN;
    }

    int others() {
        return reinforcers.length - targets;
    }

    double reinforcerRatio() {
        return log2Ratio(targetReinforcers(), otherReinforcers());
    }

    double targetReinforcers() {
        return sum(0, targets);
    }

    double otherReinforcers() {
        return sum(targets, reinforcers.length);
    }

    /** Each side is summed by itself. Subtracting the other from the total would not give exactly 0. */
    private double sum(int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += reinforcers[i];
        }
        return sum;
    }

    /** Why the block has no finite ratios, or null where it has. */
    @Nullable
    String whyLeftOut() {
        if (targets == 0 || others() == 0) {
            return targets == 0 ? "No target rows." : "No other rows.";
        }
        if (Double.isNaN(reinforcerRatio())) {
            return targetReinforcers() < otherReinforcers()
                    ? "No reinforcers for target rows."
                    : targetReinforcers() > 0 ? "No reinforcers for other rows." : "No reinforcers.";
        }
        return null;
    }

    /** Permutes the reinforcers. Only the two sums count, so the Fisher–Yates shuffle stops when the smaller side is drawn. */
    void shuffle(UniformRandomProvider random) {
        int size = reinforcers.length;
        if (targets <= others()) {
            for (int i = 0; i < targets; i++) {
                ArrayUtils.swap(reinforcers, i, i + random.nextInt(size - i));
            }
        } else {
            for (int i = size - 1; i >= targets; i--) {
                ArrayUtils.swap(reinforcers, i, random.nextInt(i + 1));
            }
        }
    }
}
