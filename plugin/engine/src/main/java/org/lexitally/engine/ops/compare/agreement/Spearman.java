package org.lexitally.engine.ops.compare.agreement;

import java.util.IdentityHashMap;
import java.util.List;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.Ranking;
import org.lexitally.engine.internal.ratings.RaterValues;

/** Spearman's rho, which is Pearson's r of the ranks. Its p is from the same t test, as R's is where values tie. */
final class Spearman {
    /** One row for each variable and pair of raters. */
    static final TableLayout<Correlation> TABLE = new TableLayout<Correlation>()
            .text("Variable", Correlation::variable)
            .text("Rater A", rho -> rho.raters().get(0))
            .text("Rater B", rho -> rho.raters().get(1))
            .number("rho", Correlation::r)
            .number("p", Correlation::p)
            .integer("Targets", Correlation::targets)
            .text("Note", Correlation::note);

    private Spearman() {}

    static void addTo(
            AgreementOutputs outputs,
            String variable,
            List<RaterValues> raters,
            Confidence confidence,
            Caveats caveats) {
        IdentityHashMap<RaterValues, Ranking> rankings = new IdentityHashMap<>();
        for (List<RaterValues> pair : RaterValues.pairs(raters)) {
            Cancel.check();
            Ranking a = rankings.computeIfAbsent(pair.get(0), Ranking::new);
            Ranking b = rankings.computeIfAbsent(pair.get(1), Ranking::new);
            // Values that differ only by rounding error count as constant, which their ranks would not.
            boolean vary = RaterValues.constant(RaterValues.complete(pair)).isEmpty();
            var rho = Correlation.of(
                    variable, vary ? List.of(a.sharedWith(b), b.sharedWith(a)) : pair, confidence, caveats);
            outputs.add(Agreement.SPEARMAN, TABLE.cells(rho));
        }
    }
}
