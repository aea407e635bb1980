package org.lexitally.engine.ops.study.calibrate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.Moments;

/** One row of the table of estimates. */
final class CalibratedGroup {
    /** One rating tells nothing of how ratings vary. */
    private static final int FEWEST_FOR_ESTIMATE = 2;

    /** A slope from fewer texts adds more error than it removes. */
    static final int FEWEST_FOR_SLOPE = 10;

    /** With fewer rated texts, an interval may cover the truth less often than it should. */
    private static final int FEWEST_FOR_TRUST = 30;

    static final TableLayout<CalibratedGroup> LAYOUT = new TableLayout<CalibratedGroup>()
            .text("Group", row -> row.group.name)
            .number("Estimate", CalibratedGroup::estimate)
            .number("Lower", row -> row.interval.lower())
            .number("Upper", row -> row.interval.upper())
            .number("SE", row -> row.limits == null ? null : Math.sqrt(row.limits.variance))
            .integer("Rated", row -> row.group.rated.size())
            .integer("Texts", row -> row.group.scores.count())
            .number("Score Mean", row -> row.group.scores.mean())
            .number("Ratings Mean", row -> row.ratingsMean)
            .number("Ratings Lower", row -> row.ratingsInterval.lower())
            .number("Ratings Upper", row -> row.ratingsInterval.upper())
            .number("r", row -> row.correlation.r())
            .number("r Lower", row -> row.correlation.interval().lower())
            .number("r Upper", row -> row.correlation.interval().upper())
            .text("Note", row -> TableLayout.note(row.notes));

    final RatedGroup group;
    final WeightedCorrelation correlation;
    final List<String> notes = new ArrayList<>();

    /** Null where the group has no estimate. */
    @Nullable
    WilsonLimits limits;

    Interval interval = Interval.MISSING;
    double ratingsMean = Double.NaN;
    Interval ratingsInterval = Interval.MISSING;

    CalibratedGroup(RatedGroup group, RatingScale scale, Confidence confidence) {
        this.group = group;
        correlation = WeightedCorrelation.of(group, confidence);
        int rated = group.rated.size();
        if (group.scores.count() == 0) {
            notes.add("No text has a score.");
        } else if (rated < FEWEST_FOR_ESTIMATE && !group.isFullyRated()) {
            notes.add("Fewer than " + FEWEST_FOR_ESTIMATE + " texts were rated.");
        } else if (!group.unratedStrata.isEmpty()) {
            notes.add("No text was rated in the " + (group.unratedStrata.size() == 1 ? "stratum " : "strata ")
                    + Suggestion.list(group.unratedStrata) + ".");
        } else {
            var calibrated = new RegressionMean(group, rated >= FEWEST_FOR_SLOPE);
            var alone = new WilsonLimits(new RegressionMean(group, false), scale);
            limits = new WilsonLimits(calibrated, scale);
            interval = limits.interval(confidence);
            ratingsMean = alone.value;
            ratingsInterval = alone.interval(confidence);
            addNotes(calibrated, scale);
        }
    }

    private void addNotes(RegressionMean calibrated, RatingScale scale) {
        int rated = group.rated.size();
        if (group.isFullyRated()) {
            notes.add("All texts were rated, so their mean is known.");
        } else if (rated < FEWEST_FOR_SLOPE) {
            notes.add("With fewer than " + FEWEST_FOR_SLOPE + " rated texts, the estimate is from the ratings alone.");
        }
        if (scale.excess(calibrated.value) > Moments.ROUNDING) {
            notes.add("The estimate lay off the scale, and was moved to its end.");
        }
        if (rated < WeightedCorrelation.FEWEST) {
            notes.add("r needs " + WeightedCorrelation.FEWEST + " rated texts.");
        } else if (Moments.of(group.each(RatedText::score)).squares() == 0) {
            notes.add("All rated texts have the same score, so there is no r, and the score adds nothing.");
        } else if (Double.isNaN(correlation.r())) {
            notes.add("All rated texts have the same rating, so there is no r.");
        } else if (Double.isNaN(correlation.interval().lower())) {
            notes.add("A perfect r has no confidence interval.");
        }
    }

    double estimate() {
        return limits == null ? Double.NaN : limits.value;
    }

    /** Warns of the groups that have no estimate, and of those whose estimate rests on few texts. */
    static void report(List<CalibratedGroup> all, Consumer<String> warnings) {
        Map<String, List<String>> byCause = new LinkedHashMap<>();
        List<String> thin = new ArrayList<>();
        for (CalibratedGroup row : all) {
            if (row.limits == null) {
                byCause.computeIfAbsent(row.notes.get(0), cause -> new ArrayList<>())
                        .add(row.group.name);
            } else if (row.group.rated.size() < FEWEST_FOR_TRUST && !row.group.isFullyRated()) {
                thin.add(row.group.name);
            }
        }
        byCause.forEach((cause, groups) ->
                warnings.accept("There is no estimate for " + Counted.listed("group", groups) + ". " + cause));
        if (!thin.isEmpty()) {
            warnings.accept("Fewer than " + FEWEST_FOR_TRUST + " texts were rated in " + Counted.listed("group", thin)
                    + ", so the confidence intervals are rough. Have more texts rated.");
        }
    }
}
