package org.lexitally.engine.statistics;

import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.table.MemoryTable;

/**
 * Asks whether agreement hangs on a few extreme targets, or on one rater. Its rows have notes but give no warnings,
 * since the main tables have warned of the same data.
 */
record Robustness(List<String> variables, Ratings ratings, List<IccForm> forms, Confidence confidence) {

    /** Spearman's rho is Pearson's r of the ranks. Its p is from the same t test, as R's is where values tie. */
    MemoryTable spearman() {
        var table = new MemoryTable(Agreement.SPEARMAN_COLUMNS);
        for (int variable = 0; variable < variables.size(); variable++) {
            List<RaterValues> raters = ratings.of(variable);
            List<Ranking> rankings = raters.stream().map(Ranking::new).toList();
            String name = variables.get(variable);
            for (int a = 0; a < raters.size(); a++) {
                for (int b = a + 1; b < raters.size(); b++) {
                    List<RaterValues> pair = List.of(raters.get(a), raters.get(b));
                    // Values that differ only by rounding have no order, although they would get ranks.
                    if (RaterValues.constant(RaterValues.complete(pair)).isEmpty()) {
                        pair = List.of(
                                rankings.get(a).sharedWith(rankings.get(b)),
                                rankings.get(b).sharedWith(rankings.get(a)));
                    }
                    var row = CorrelationRow.of(name, pair, confidence, new Caveats());
                    Correlation rho = row.correlation();
                    table.add(
                            name,
                            pair.get(0).rater(),
                            pair.get(1).rater(),
                            rho.r(),
                            rho.p(),
                            row.targets(),
                            Double.isNaN(rho.r()) ? row.note() : null);
                }
            }
        }
        return table;
    }

    /** Each ICC is the one that a table without the rater's rows would give. */
    MemoryTable leftOut(MemoryTable withAll) {
        var table = new MemoryTable(Agreement.LEFT_OUT_COLUMNS);
        int iccColumn = withAll.columns().names().indexOf("ICC");
        for (int variable = 0; variable < variables.size(); variable++) {
            List<RaterValues> raters = ratings.of(variable);
            String name = variables.get(variable);
            for (RaterValues rater : raters) {
                List<RaterValues> others = new ArrayList<>(raters);
                others.remove(rater);
                int place = variable * forms.size();
                for (IccRow row : IccRow.of(name, others, forms, confidence, new Caveats())) {
                    Icc icc = row.icc();
                    table.add(
                            name,
                            row.form().label(),
                            rater.rater(),
                            icc.value(),
                            icc.lower(),
                            icc.upper(),
                            icc.value() - withAll.rows().get(place++).number(iccColumn),
                            row.targets(),
                            icc.rating(),
                            row.note());
                }
            }
        }
        return table;
    }
}
