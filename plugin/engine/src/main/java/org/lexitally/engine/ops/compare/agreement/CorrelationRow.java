package org.lexitally.engine.ops.compare.agreement;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.ratings.Caveat;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.Correlation;
import org.lexitally.engine.internal.ratings.RaterValues;

/** Two raters' correlation on one variable, on the targets that both have, or the reason why there is none. */
record CorrelationRow(
        Correlation correlation, int targets, @Nullable String note) {

    static CorrelationRow of(String variable, List<RaterValues> pair, Confidence confidence, Caveats caveats) {
        List<RaterValues> complete = RaterValues.complete(pair);
        int targets = complete.get(0).values().length;
        if (targets < Correlation.FEWEST_TARGETS) {
            return new CorrelationRow(
                    Correlation.MISSING, targets, caveats.tooFew(variable, pair, Caveat.TOO_FEW_PAIRS));
        }
        List<String> constant = RaterValues.constant(complete);
        if (!constant.isEmpty()) {
            return new CorrelationRow(
                    Correlation.MISSING, targets, caveats.note(variable, Caveat.CONSTANT_RATER, constant));
        }
        var correlation = Correlation.of(complete.get(0), complete.get(1), confidence);
        caveats.result(correlation.r());
        return new CorrelationRow(correlation, targets, null);
    }
}
