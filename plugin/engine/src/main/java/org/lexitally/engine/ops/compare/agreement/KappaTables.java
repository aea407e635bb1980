package org.lexitally.engine.ops.compare.agreement;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;
import static org.lexitally.engine.ops.compare.agreement.Agreement.COEFFICIENTS;
import static org.lexitally.engine.ops.compare.agreement.Agreement.DESCRIPTIVES;
import static org.lexitally.engine.ops.compare.agreement.Agreement.FOREST;
import static org.lexitally.engine.ops.compare.agreement.Agreement.HEAT_MAP;
import static org.lexitally.engine.ops.compare.agreement.Agreement.LEFT_OUT;
import static org.lexitally.engine.ops.compare.agreement.Agreement.PAIRS;
import static org.lexitally.engine.ops.compare.agreement.Agreement.SPEARMAN;
import static org.lexitally.engine.ops.compare.agreement.Agreement.SUMMARY;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.chart.Forest;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.ratings.Caveat;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.RaterValues;
import org.lexitally.engine.internal.ratings.Ratings;

/**
 * Computes the rows that one nominal or ordinal variable has in the wanted outputs.
 *
 * @param byRow each row's rating as its place in the order, or NaN
 */
@SuppressWarnings("ArrayRecordComponent")
record KappaTables(
        AgreementOutputs outputs,
        boolean ordinal,
        Confidence confidence,
        Caveats caveats,
        Ratings ratings,
        String variable,
        Levels.Order order,
        double[] byRow) {
    /** One row for each variable and statistic, of all raters and then of each pair. */
    private static final TableLayout<KappaRow> KAPPA_TABLE = new TableLayout<KappaRow>()
            .text("Variable", KappaRow::variable)
            .text("Statistic", row -> row.statistic.label)
            .text("Rater A", row -> row.pair.isEmpty() ? null : row.pair.get(0))
            .text("Rater B", row -> row.pair.isEmpty() ? null : row.pair.get(1))
            .number("Value", row -> row.result.value())
            .number("Lower", row -> row.result.lower())
            .number("Upper", row -> row.result.upper())
            .integer("Targets", row -> row.result.targets())
            .integer("Dropped", KappaRow::dropped)
            .text("Strength", row -> row.statistic.strength(row.result.value()))
            .text("Note", row -> row.note.isEmpty() ? null : row.note);

    /** One row for each variable, pair of raters and pair of ratings that they gave. */
    private static final Columns CROSSTAB_COLUMNS = Columns.of(
            text("Variable"), text("Rater A"), text("Rater B"), text("Rating A"), text("Rating B"), integer("Targets"));

    /** One row for each variable, rater and rating that the rater gave. */
    private static final Columns COUNT_COLUMNS =
            Columns.of(text("Variable"), text("Rater"), text("Rating"), integer("n"), number("Percent"));

    /** One row for each variable and rating, with the alpha of that rating against all others. */
    private static final Columns SUMMARY_COLUMNS =
            Columns.of(text("Variable"), text("Rating"), integer("n"), number("Alpha"), text("Strength"));

    /** One row for each variable and rater. {@code Change} is this alpha minus that of all raters. */
    private static final TableLayout<LeftOutRow> LEFT_OUT_TABLE = new TableLayout<LeftOutRow>()
            .text("Variable", LeftOutRow::variable)
            .text("Statistic", row -> row.statistic.label)
            .text("Left Out", LeftOutRow::rater)
            .number("Value", row -> row.rest.value())
            .number("Lower", row -> row.rest.lower())
            .number("Upper", row -> row.rest.upper())
            .number("Change", row -> row.rest.value() - row.withAll)
            .integer("Targets", row -> row.rest.targets())
            .text("Strength", row -> row.statistic.strength(row.rest.value()))
            .text("Note", row -> row.rest.caveat().map(Caveat::note).orElse(null));

    private record KappaRow(
            String variable,
            KappaStatistic statistic,
            List<String> pair,
            Coefficient result,
            int dropped,
            String note) {}

    private record LeftOutRow(
            String variable, KappaStatistic statistic, String rater, Coefficient rest, double withAll) {}

    static void plan(AgreementOutputs outputs) {
        outputs.plan(COEFFICIENTS, KAPPA_TABLE.columns());
        outputs.plan(PAIRS, CROSSTAB_COLUMNS);
        outputs.plan(DESCRIPTIVES, COUNT_COLUMNS);
        outputs.plan(SUMMARY, SUMMARY_COLUMNS);
        outputs.plan(SPEARMAN, Spearman.TABLE.columns());
        outputs.plan(LEFT_OUT, LEFT_OUT_TABLE.columns());
    }

    void addRows() {
        if (outputs.wantsAny(DESCRIPTIVES)) {
            addCounts();
        }
        if (outputs.wantsAny(COEFFICIENTS, FOREST, SUMMARY)) {
            RatingCounts all = countsWithout(-1);
            addEachRating(all.paired());
            if (outputs.wantsAny(COEFFICIENTS, FOREST)) {
                addCoefficients(all);
            }
        }
        if (ratings.isCrowd() || !outputs.wantsAny(COEFFICIENTS, PAIRS, SPEARMAN, LEFT_OUT, HEAT_MAP)) {
            return;
        }
        List<RaterValues> byRater = ratings.byRater(byRow);
        if (outputs.wantsAny(COEFFICIENTS, PAIRS, HEAT_MAP)) {
            int[] scratch = new int[levels() * levels()];
            RaterValues.pairs(byRater).forEach(pair -> addPair(pair, scratch));
        }
        if (ordinal && outputs.wantsAny(SPEARMAN)) {
            Spearman.addTo(outputs, variable, byRater, confidence, caveats);
        }
        if (outputs.wantsAny(LEFT_OUT)) {
            addLeftOut();
        }
    }

    private int levels() {
        return order.names().size();
    }

    private List<String> raters() {
        return ratings.pairing.raters.names();
    }

    /** @param rater the one to leave out, or -1 */
    private RatingCounts countsWithout(int rater) {
        Cancel.check();
        return RatingCounts.of(ratings.pairing, byRow, levels(), rater);
    }

    private void addCoefficients(RatingCounts all) {
        RatingCounts paired = all.paired();
        RatingCounts complete = all.complete();
        List<String> noPair = List.of();
        if (raters().size() > 2) {
            add(KappaStatistic.PERCENTAGE, noPair, complete.unanimity(confidence), null);
            add(KappaStatistic.PAIRWISE, noPair, paired.pairwise(confidence), null);
        }
        boolean uneven = complete.targets() < all.targets() || !complete.isEven();
        Caveat ofUneven = complete.isEven() ? Caveat.UNEVEN : Caveat.OWN_RATERS;
        add(KappaStatistic.FLEISS, noPair, complete.fleiss(confidence), uneven ? ofUneven : null);
        if (uneven) {
            add(KappaStatistic.FLEISS_ALL, noPair, all.fleiss(confidence), null);
        }
        if (ordinal) {
            add(KappaStatistic.ALPHA_NOMINAL, noPair, paired.alpha(Distance.NOMINAL, confidence), null);
        }
        Coefficient alpha = alpha(paired);
        add(KappaStatistic.alpha(ordinal), noPair, alpha, ratings.isCrowd() ? Caveat.CROWD : null);
        outputs.estimates.add(new Forest.Estimate(variable, alpha.value(), alpha.lower(), alpha.upper()));
        if (ordinal && order.numbers().length > 0) {
            add(
                    KappaStatistic.ALPHA_INTERVAL,
                    noPair,
                    paired.alpha(Distance.squared(order.numbers()), confidence),
                    null);
        }
    }

    /** The alpha of the chosen scale. */
    private Coefficient alpha(RatingCounts paired) {
        return paired.alpha(ordinal ? Distance.ordinal(paired.counts()) : Distance.NOMINAL, confidence);
    }

    private void addEachRating(RatingCounts paired) {
        double[] counts = paired.counts();
        double[] alphas = paired.alphaOfEach();
        for (int level = 0; level < levels(); level++) {
            String strength = KappaStatistic.ALPHA_NOMINAL.strength(alphas[level]);
            outputs.add(SUMMARY, variable, order.names().get(level), counts[level], alphas[level], strength);
        }
    }

    private void addCounts() {
        int[][] counts = new int[raters().size()][levels()];
        for (int row = 0; row < byRow.length; row++) {
            if (!Double.isNaN(byRow[row])) {
                counts[ratings.pairing.raterOfRow[row]][(int) byRow[row]]++;
            }
        }
        for (int rater = 0; rater < counts.length; rater++) {
            int all = IntStream.of(counts[rater]).sum();
            for (int level = 0; level < levels(); level++) {
                int count = counts[rater][level];
                if (count > 0) {
                    outputs.add(
                            DESCRIPTIVES,
                            variable,
                            raters().get(rater),
                            order.names().get(level),
                            count,
                            100.0 * count / all);
                }
            }
        }
    }

    private void addPair(List<RaterValues> values, int[] scratch) {
        Cancel.check();
        List<String> pair = RaterValues.names(values);
        List<String> names = order.names();
        var table = new CrossTable(values.get(0).values(), values.get(1).values(), levels(), scratch);
        for (CrossTable.Cell cell : table.cells) {
            outputs.add(
                    PAIRS,
                    variable,
                    pair.get(0),
                    pair.get(1),
                    names.get(cell.a()),
                    names.get(cell.b()),
                    cell.targets());
        }
        if (!outputs.wantsAny(COEFFICIENTS, HEAT_MAP)) {
            return;
        }
        Caveat disjoint = table.isDisjoint() ? Caveat.DISJOINT : null;
        add(KappaStatistic.PERCENTAGE, pair, table.percentage(confidence), disjoint);
        if (ordinal) {
            add(KappaStatistic.COHEN, pair, table.kappa(Distance.NOMINAL, confidence), disjoint);
            add(KappaStatistic.COHEN_LINEAR, pair, table.kappa(Distance.LINEAR, confidence), disjoint);
        }
        Coefficient kappa = table.kappa(ordinal ? Distance.QUADRATIC : Distance.NOMINAL, confidence);
        add(KappaStatistic.cohen(ordinal), pair, kappa, disjoint);
        outputs.heatMap.add(variable, pair, kappa.value());
    }

    /** @param pair empty for a statistic of all raters */
    private void add(KappaStatistic statistic, List<String> pair, Coefficient coefficient, @Nullable Caveat known) {
        Cancel.check();
        if (statistic != KappaStatistic.PERCENTAGE && statistic != KappaStatistic.PAIRWISE) {
            caveats.result(coefficient.value());
        }
        String note = Stream.concat(coefficient.caveat().stream(), Stream.ofNullable(known))
                .map(caveat -> caveats.note(variable, caveat, pair))
                .collect(Collectors.joining(" "));
        int dropped = ratings.pairing.targets() - coefficient.targets();
        var row = new KappaRow(variable, statistic, pair, coefficient, dropped, note);
        outputs.add(COEFFICIENTS, KAPPA_TABLE.cells(row));
    }

    private void addLeftOut() {
        KappaStatistic statistic = KappaStatistic.alpha(ordinal);
        double withAll = alpha(countsWithout(-1).paired()).value();
        for (int rater = 0; rater < raters().size(); rater++) {
            Coefficient alpha = alpha(countsWithout(rater).paired());
            var row = new LeftOutRow(variable, statistic, raters().get(rater), alpha, withAll);
            outputs.add(LEFT_OUT, LEFT_OUT_TABLE.cells(row));
        }
    }
}
