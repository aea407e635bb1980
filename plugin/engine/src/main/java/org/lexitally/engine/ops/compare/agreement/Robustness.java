package org.lexitally.engine.ops.compare.agreement;

import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.Correlation;
import org.lexitally.engine.internal.ratings.RaterValues;

/** Asks whether agreement hangs on a few extreme targets, or on one rater. */
final class Robustness {
    private Robustness() {}

    /** Spearman's rho is Pearson's r of the ranks. Its p is from the same t test, as R's is where values tie. */
    static void addSpearman(
            MemoryTable table, String variable, List<RaterValues> raters, Confidence confidence, Caveats caveats) {
        List<Ranking> rankings = new ArrayList<>();
        for (RaterValues rater : raters) {
            Cancel.check();
            rankings.add(new Ranking(rater));
        }
        for (int a = 0; a < raters.size(); a++) {
            for (int b = a + 1; b < raters.size(); b++) {
                Cancel.check();
                List<RaterValues> pair = List.of(raters.get(a), raters.get(b));
                // Values that differ only by rounding have no order, although they would get ranks.
                if (RaterValues.constant(RaterValues.complete(pair)).isEmpty()) {
                    pair = List.of(
                            rankings.get(a).sharedWith(rankings.get(b)),
                            rankings.get(b).sharedWith(rankings.get(a)));
                }
                var row = CorrelationRow.of(variable, pair, confidence, caveats);
                Correlation rho = row.correlation();
                table.add(
                        variable,
                        pair.get(0).rater(),
                        pair.get(1).rater(),
                        rho.r(),
                        rho.p(),
                        row.targets(),
                        row.note());
            }
        }
    }

    /** Each ICC is the one that a table without the rater's rows would give. */
    static void addLeftOut(
            MemoryTable table, String variable, List<RaterValues> raters, List<IccRow> withAll, Confidence confidence) {
        List<IccForm> forms = withAll.stream().map(IccRow::form).toList();
        for (RaterValues rater : raters) {
            Cancel.check();
            List<RaterValues> others = new ArrayList<>(raters);
            others.remove(rater);
            int place = 0;
            for (IccRow row : IccRow.of(variable, others, forms, confidence, new Caveats())) {
                Icc icc = row.icc();
                table.add(
                        variable,
                        row.form().label(),
                        rater.rater(),
                        icc.value(),
                        icc.lower(),
                        icc.upper(),
                        icc.value() - withAll.get(place++).icc().value(),
                        row.targets(),
                        icc.rating(),
                        row.robust().lower(),
                        row.robust().upper(),
                        row.note());
            }
        }
    }
}
