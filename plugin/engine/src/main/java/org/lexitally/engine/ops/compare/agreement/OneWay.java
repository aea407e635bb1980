package org.lexitally.engine.ops.compare.agreement;

import java.util.List;
import java.util.stream.Stream;
import org.lexitally.engine.internal.math.Jackknife;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.math.OneWayAnova;
import org.lexitally.engine.internal.ratings.Pairing;
import org.lexitally.engine.internal.ratings.RaterValues;

/** The one-way analysis of variance of the targets that have two values or more, whoever gave them. */
final class OneWay extends OneWayAnova {
    private final boolean centred;

    private OneWay(Moments[] byTarget, boolean centred) {
        super(Stream.of(byTarget).filter(target -> target.count() >= 2).toList());
        this.centred = centred;
    }

    /** @param centred whether each rater's mean is taken away first, which leaves the residuals within the targets */
    static OneWay of(List<RaterValues> raters, boolean centred) {
        Moments[] byTarget = Moments.array(raters.get(0).values().length);
        for (RaterValues rater : raters) {
            double[] values = rater.values();
            for (int target = 0; target < values.length; target++) {
                byTarget[target].add(centred ? rater.moments().deviation(values[target]) : values[target]);
            }
        }
        return new OneWay(byTarget, centred);
    }

    static OneWay of(Pairing pairing, double[] byRow) {
        return new OneWay(Moments.byGroup(byRow, pairing.targetOfRow, pairing.targets()), false);
    }

    int targets() {
        return groups.size();
    }

    /** The jackknife of the logarithm of F, as Arvesen and Schmitz proposed. */
    Jackknife logF() {
        // Leaving out a target also moves the raters' means, which takes more from the residuals.
        double weight = centred ? targets() / (targets() - 1.0) : 1;
        double[] without = new double[targets()];
        for (int i = 0; i < without.length; i++) {
            Moments target = groups.get(i);
            double distance = all.distance(target);
            double part = distance * distance * target.count() * all.count() / (all.count() - target.count());
            without[i] = Math.log(Jackknife.remainder(between, part)
                    / (targets() - 2)
                    / Jackknife.remainder(within, weight * target.squares())
                    * (withinDf() - target.count() + 1));
        }
        return Jackknife.of(Math.log(betweenSquare() / withinSquare()), without);
    }
}
