package org.lexitally.engine.ops.study.calibrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.lexitally.engine.internal.math.Moments;

/** The texts of one group: the scores of all, and those that were rated. */
final class RatedGroup {
    final String name;
    final Moments scores = new Moments();
    final List<RatedText> rated = new ArrayList<>();

    /** The strata that have texts of this group and no rated text at all, so that no rating speaks for those. */
    final Set<String> unratedStrata = new LinkedHashSet<>();

    RatedGroup(String name) {
        this.name = name;
    }

    boolean isFullyRated() {
        return rated.size() == scores.count();
    }

    /** For each rated text, the share of the group that it stands for. */
    double[] shares() {
        double[] weights = each(text -> isFullyRated() ? 1 : text.stratum().weight());
        double sum = Arrays.stream(weights).sum();
        return Arrays.stream(weights).map(weight -> weight / sum).toArray();
    }

    double[] each(ToDoubleFunction<RatedText> value) {
        return rated.stream().mapToDouble(value).toArray();
    }
}
