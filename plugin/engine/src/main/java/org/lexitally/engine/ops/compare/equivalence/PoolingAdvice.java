package org.lexitally.engine.ops.compare.equivalence;

import static org.lexitally.engine.ops.StatisticsSettings.CONFIDENCE;
import static org.lexitally.engine.ops.StatisticsSettings.RATER;
import static org.lexitally.engine.ops.StatisticsSettings.TARGET;
import static org.lexitally.engine.ops.StatisticsSettings.VARIABLES;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Centring;
import org.lexitally.engine.internal.ratings.RaterValues;
import org.lexitally.engine.internal.ratings.Ratings;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.equivalence.CategoryRoles.Role;

/**
 * Whether one category's scores can be pooled across the languages, by Agreement's ICCs on the raw scores.
 *
 * @param agreement Agreement's row for ICC(3,1), which also has ICC(2,1) as the absolute ICC
 * @param lowestIcc below this ICC(3,1) the category cannot be pooled
 */
record PoolingAdvice(String variable, Role role, ResultRow agreement, WeakestPair weakest, double lowestIcc) {
    /** Raw scores need the absolute agreement that Koo and Li call good. */
    static final double GOOD_ICC = 0.75;

    /** Two languages whose means are 0.2 SDs apart have this share of the variance between them. */
    static final double LARGEST_LEVEL_SHARE = 0.02;

    static final TableLayout<PoolingAdvice> TABLE = new TableLayout<PoolingAdvice>()
            .text("Variable", PoolingAdvice::variable)
            .text("Pooling", PoolingAdvice::pooling)
            .number("ICC", PoolingAdvice::icc)
            .number("Robust Lower", PoolingAdvice::lower)
            .number("Robust Upper", PoolingAdvice::upper)
            .number("Absolute ICC", PoolingAdvice::absolute)
            .number("Level Share", PoolingAdvice::levelShare)
            .number("Lowest r", row -> row.weakest.r)
            .integer("Documents", row -> row.agreement.number("Targets"))
            .text("Role", PoolingAdvice::role)
            .text("Note", PoolingAdvice::note);

    /** How the scores of several languages can go into one analysis. */
    enum Pooling {
        RAW,
        AFTER_STANDARDIZING,
        NOT_AT_ALL;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** The two languages that correlate least. Among many languages, one that disagrees hardly lowers the ICC. */
    record WeakestPair(List<String> languages, double r) {
        static WeakestPair of(List<RaterValues> raters) {
            var weakest = new WeakestPair(List.of(), Double.NaN);
            for (List<RaterValues> pair : RaterValues.pairs(raters)) {
                Cancel.check();
                List<RaterValues> complete = RaterValues.complete(pair);
                double r = complete.get(0).correlation(complete.get(1));
                if (r < weakest.r || Double.isNaN(weakest.r)) {
                    weakest = new WeakestPair(RaterValues.names(pair), r);
                }
            }
            return weakest;
        }
    }

    /** The advice for each tested variable. {@code table} is the input that the ratings were read from. */
    static List<PoolingAdvice> of(Table table, Ratings ratings, CategoryRoles roles, Context context) {
        List<Integer> tested = roles.tested();
        List<String> names = roles.names(tested);
        // Its warnings are of the same rows as the test's own, and its notes are passed on.
        List<ResultRow> iccs = ResultRow.of(Run.of(Agreement.OPERATION)
                .with(Agreement.SCORES, table)
                .with(TARGET, context.get(TARGET))
                .with(RATER, context.get(RATER))
                .with(VARIABLES, names)
                .with(CONFIDENCE, context.get(CONFIDENCE))
                .execute(Agreement.COEFFICIENTS)
                .table(Agreement.COEFFICIENTS));
        var centring = new Centring();
        List<PoolingAdvice> all = new ArrayList<>();
        for (int i = 0; i < tested.size(); i++) {
            List<RaterValues> raters = ratings.byRater(ratings.byRow(tested.get(i)));
            centring.add(names.get(i), raters);
            all.add(new PoolingAdvice(
                    names.get(i),
                    roles.of(tested.get(i)),
                    iccs.get(i),
                    WeakestPair.of(raters),
                    context.get(Equivalence.LOWEST_ICC)));
        }
        centring.report("Test the raw scores.", context::warn);
        return all;
    }

    double icc() {
        return agreement.number("ICC");
    }

    double lower() {
        return agreement.number("Robust Lower");
    }

    double upper() {
        return agreement.number("Robust Upper");
    }

    double absolute() {
        return agreement.number("Absolute ICC");
    }

    /** The share of the variance that lies between the languages' means. The two ICCs differ only by that variance. */
    double levelShare() {
        return icc() > 0 ? Math.max(0, 1 - absolute() / icc()) : Double.NaN;
    }

    /** Null where there is no ICC. */
    @Nullable
    Pooling pooling() {
        if (Double.isNaN(icc())) {
            return null;
        }
        if (icc() < lowestIcc - Moments.ROUNDING) {
            return Pooling.NOT_AT_ALL;
        }
        return absolute() >= GOOD_ICC - Moments.ROUNDING && levelShare() <= LARGEST_LEVEL_SHARE
                ? Pooling.RAW
                : Pooling.AFTER_STANDARDIZING;
    }

    /** Whether other documents could well put the ICC on the other side of the lowest. */
    boolean isUncertain() {
        return lower() < lowestIcc && upper() >= lowestIcc;
    }

    /** Whether the category can be pooled by its ICC, although two of the languages disagree. */
    boolean hasWeakPair() {
        return pooling() != null && pooling() != Pooling.NOT_AT_ALL && weakest.r < lowestIcc;
    }

    @Nullable
    String note() {
        return agreement.noteWith(
                isUncertain() ? "The confidence interval includes " + lowestIcc + "." : "",
                hasWeakPair()
                        ? String.join(" and ", weakest.languages) + " correlate at only " + Lettering.figure(weakest.r)
                                + "."
                        : "");
    }
}
