package org.lexitally.engine.ops.compare.agreement;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.RaterValues;

/** Spearman's rho, which is Pearson's r of the ranks. Its p is from the same t test, as R's is where values tie. */
final class Spearman {
    /** One row for each variable and pair of raters. */
    static final Columns COLUMNS = Columns.of(
            text("Variable"),
            text("Rater A"),
            text("Rater B"),
            number("rho"),
            number("p"),
            integer("Targets"),
            text("Note"));

    private Spearman() {}

    static void addTo(
            AgreementOutputs outputs,
            String variable,
            List<RaterValues> raters,
            Confidence confidence,
            Caveats caveats) {
        Map<RaterValues, Ranking> rankings = new HashMap<>();
        for (List<RaterValues> pair : RaterValues.pairs(raters)) {
            Cancel.check();
            Ranking a = rankings.computeIfAbsent(pair.get(0), Ranking::new);
            Ranking b = rankings.computeIfAbsent(pair.get(1), Ranking::new);
            // Values that differ only by rounding error count as constant, which their ranks would not.
            boolean vary = RaterValues.constant(RaterValues.complete(pair)).isEmpty();
            var rho = Correlation.of(
                    variable, vary ? List.of(a.sharedWith(b), b.sharedWith(a)) : pair, confidence, caveats);
            List<String> names = RaterValues.names(pair);
            outputs.add(
                    Agreement.SPEARMAN,
                    variable,
                    names.get(0),
                    names.get(1),
                    rho.r(),
                    rho.p(),
                    rho.targets(),
                    rho.note());
        }
    }
}
