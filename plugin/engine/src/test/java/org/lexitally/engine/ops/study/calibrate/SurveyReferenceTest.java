package org.lexitally.engine.ops.study.calibrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;

/**
 * Against survey 4.5 in R 4.5.3, with {@code options(survey.lonely.psu = "adjust")}, on this table:
 *
 * <pre>{@code
 * i <- 0:299
 * d <- data.frame(group = c("en", "nl", "de")[i %% 3 + 1], score = pmax(0, (i * 7) %% 23 - 9) / 2)
 * d$y <- pmin(5, 1 + floor(d$score / 3) + (i * i) %% 7 %/% 3 + (d$group == "nl") * (i %% 2))
 * d$band <- ifelse(d$score > 2, "high", "low")
 * }</pre>
 */
class SurveyReferenceTest {
    private static final IntPredicate BY_BAND = i -> i % (band(i).equals("high") ? 2 : 5) == 0;

    private static double score(int i) {
        return Math.max(0, i * 7 % 23 - 9) / 2.0;
    }

    private static double rating(int i) {
        return Math.min(5, 1 + (int) (score(i) / 3) + i * i % 7 / 3 + (i % 3 == 1 ? i % 2 : 0));
    }

    private static String band(int i) {
        return score(i) > 2 ? "high" : "low";
    }

    private static Run run(IntPredicate rated) {
        var table = new MemoryTable(Columns.of(
                Column.text("text"),
                Column.text("group"),
                Column.text("band"),
                Column.number("score"),
                Column.number("Rating")));
        for (int i = 0; i < 300; i++) {
            table.add(
                    "post " + i,
                    List.of("en", "nl", "de").get(i % 3),
                    band(i),
                    score(i),
                    rated.test(i) ? rating(i) : null);
        }
        return Run.of(Calibrator.OPERATION).with(Calibrator.SCORES, table).with(Calibrator.SCALE, "1 to 5");
    }

    private static void assertClose(double[] actual, double... expected) {
        assertThat(actual).containsExactly(expected, within(1e-10));
    }

    /**
     * {@code des <- svydesign(~1, strata = ~group, fpc = ~N, data = s)}, and {@code svyby(~y, ~group, cal, svymean)} with
     * {@code cal <- calibrate(des, ~0 + group + group:score, totals)} or with {@code des}. Then {@code svycontrast}.
     */
    @Test
    void aSimpleRandomSampleOfEachGroupGivesTheCalibratedMeans() {
        Results results = Results.of(run(i -> i % 5 == 0 || i < 9).with(Calibrator.GROUP, "group"));

        assertClose(results.estimates("Estimate"), 1.742142653081, 2.147769360269, 1.695625347415);
        assertClose(results.estimates("SE"), 0.09890758250714, 0.11013870111417, 0.09267678686663);
        assertClose(results.estimates("Ratings Mean"), 1.818181818182, 2.086956521739, 1.636363636364);
        assertClose(results.estimates("Score Mean"), 2.03, 2.02, 1.865);
        assertClose(results.differences("Difference"), 0.405626707189, -0.046517305665, -0.452144012854);
        assertThat(results.differences("SE")).containsExactly(new double[] {0.14803, 0.13554, 0.14394}, within(1e-5));
    }

    /**
     * With {@code des <- svydesign(~1, strata = ~band, fpc = ~N, data = s)} and each group's {@code subset}: λ is the
     * covariance over the score's variance in {@code vcov(svymean(~score + y, sub))}, over the slope of {@code svyglm},
     * and at most 1. The weights are λ times those of {@code calibrate(sub, ~score, c(1, mean))} and 1 − λ times the
     * design's. The errors are those of {@code svytotal} and {@code svycontrast} of the weighted residuals. r is that of
     * {@code cov.wt}, with its error from {@code withReplicates} on {@code as.svrepdesign(type = "JK1")}.
     */
    @Test
    void groupsMayCutAcrossTheStrataOfAKey() {
        var key = new MemoryTable(Columns.of(
                Column.text("Item"), Column.text("Stratum"), Column.number("Sampling Weight"), Column.text("text")));
        var sheets = new MemoryTable(Columns.of(Column.text("Item"), Column.number("Rating")));
        IntStream.range(0, 300).filter(BY_BAND).forEach(i -> {
            key.add("KQFD-" + i, band(i), band(i).equals("high") ? 117.0 / 59 : 183.0 / 37, "post " + i);
            sheets.add("KQFD-" + i, rating(i));
        });
        Results results = Results.of(run(i -> false)
                .with(Calibrator.KEY, key)
                .with(Calibrator.SHEETS, sheets)
                .with(Calibrator.GROUP, "group"));

        assertClose(results.estimates("Ratings Mean"), 1.690622918055, 2.060320897180, 1.670556843297);
        assertClose(results.estimates("Estimate"), 1.695309938565, 2.062186752988, 1.670161818076);
        assertClose(results.estimates("SE"), 0.08802658039151, 0.11819591894713, 0.06687893213583);
        assertClose(results.differences("SE"), 0.1477690333987, 0.1103629495123, 0.1357304520576);
        assertClose(results.estimates("r"), 0.7121781316448, 0.4450612980223, 0.8278525872814);
        assertClose(results.estimates("r Lower"), 0.4714580313091, 0.008552894107488, 0.6736068135247);
        assertClose(results.estimates("r Upper"), 0.8541324025888, 0.7391015175265, 0.9129948775966);
    }

    /** {@code svyby(~y, ~group, svydesign(~1, strata = ~paste(group, band), fpc = ~N, data = s), svymean)} */
    @Test
    void aStratumColumnWeighsTheTextsWithinEachGroup() {
        Results results =
                Results.of(run(BY_BAND).with(Calibrator.GROUP, "group").with(Calibrator.STRATUM, "band"));

        assertClose(results.estimates("Ratings Mean"), 1.69, 2.06, 1.671174089069);
    }

    /** {@code svymean(~y, des)}. Only 9 texts are rated, so the estimate is from the ratings alone. */
    @Test
    void aStratumWithOneRatedTextAddsItsDistanceFromTheMean() {
        Results results = Results.of(
                run(i -> i == 0 || (i < 20 && band(i).equals("high"))).with(Calibrator.STRATUM, "band"));

        assertClose(results.estimates("Estimate"), 1.78);
        assertClose(results.estimates("SE"), 0.4850463777531);
    }

    /** Groups of 100,000 texts with no use in their score, and these many ratings of 0, 1, 2 and so on. */
    private static Results large(String scale, int[]... counts) {
        var table = new MemoryTable(Columns.of(Column.text("group"), Column.number("score"), Column.number("Rating")));
        for (int group = 0; group < counts.length; group++) {
            String name = "group " + group;
            for (int rating = 0; rating < counts[group].length; rating++) {
                for (int i = 0; i < counts[group][rating]; i++) {
                    table.add(name, 0, rating);
                }
            }
            IntStream.range(0, 100_000).forEach(i -> table.add(name, 0, null));
        }
        return Results.of(Run.of(Calibrator.OPERATION)
                .with(Calibrator.SCORES, table)
                .with(Calibrator.SCALE, scale)
                .with(Calibrator.GROUP, "group"));
    }

    /** {@code prop.test(60, 200, correct = FALSE)} and that of 0, which take z where these take t. */
    @Test
    void theIntervalOfAShareIsNearWilsons() {
        Results results = large("0 to 1", new int[] {140, 60}, new int[] {200, 0});

        assertThat(results.estimates("Lower")).containsExactly(new double[] {0.24075, 0}, within(6e-4));
        assertThat(results.estimates("Upper")).containsExactly(new double[] {0.36679, 0.01885}, within(6e-4));
    }

    /** {@code t.test(rep(0:4, c(10, 40, 70, 70, 10)), rep(0:4, c(10, 50, 80, 50, 10)))} */
    @Test
    void theTestOfTwoMeansIsNearWelchs() {
        Results results = large("0 to 4", new int[] {10, 50, 80, 50, 10}, new int[] {10, 40, 70, 70, 10});

        assertThat(results.differences("Lower")[0]).isCloseTo(-0.0384, within(2e-3));
        assertThat(results.differences("Upper")[0]).isCloseTo(0.3384, within(2e-3));
        assertThat(results.differences("p")[0]).isCloseTo(0.1183, within(2e-3));
    }
}
