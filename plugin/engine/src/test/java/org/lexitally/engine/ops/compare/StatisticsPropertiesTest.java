package org.lexitally.engine.ops.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.compare.Tables.NA;
import static org.lexitally.engine.ops.compare.Tables.agreement;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.icc;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.scores;
import static org.lexitally.engine.ops.compare.Tables.standardized;
import static org.lexitally.engine.ops.compare.Tables.texts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.agreement.IccForm;
import org.lexitally.engine.ops.compare.standardize.Standardizer;

/** Laws that hold for any ratings. */
@PropertyDefaults(tries = 60)
class StatisticsPropertiesTest {

    /** Two to four raters of 5 to 30 targets, with levels, a shared part and noise of their own. */
    @Provide
    Arbitrary<double[][]> ratings() {
        return Arbitraries.longs().map(Random::new).map(random -> {
            double[] shared = random.doubles(random.nextInt(5, 31), 0, 10).toArray();
            return random.doubles(random.nextInt(2, 5), 0, 5)
                    .mapToObj(level -> DoubleStream.of(shared)
                            .map(value -> level + value + random.nextGaussian())
                            .toArray())
                    .toArray(double[][]::new);
        });
    }

    @Property(seed = "1")
    void theOrderOfRowsDoesNotMatter(@ForAll("ratings") double[][] raters, @ForAll Random random) {
        raters[0][1] = NA;
        var rows = new ArrayList<>(scores(raters).rows());
        Collections.shuffle(rows, random);
        var shuffled = scores();
        rows.forEach(row -> shuffled.add(row.text(0), row.text(1), row.number(2)));

        assertSameAgreement(agreement(shuffled), agreement(scores(raters)));
    }

    @Property(seed = "2")
    void theUnitAndOriginOfScoresDoNotMatter(
            @ForAll("ratings") double[][] raters,
            @ForAll @IntRange(min = -1000, max = 1000) int shift,
            @ForAll @IntRange(min = -60, max = 60) int exponent) {
        double[][] rescaled = Stream.of(raters)
                .map(values -> DoubleStream.of(values)
                        .map(value -> (shift - value) * Math.pow(10, exponent))
                        .toArray())
                .toArray(double[][]::new);

        assertSameAgreement(agreement(scores(rescaled)), agreement(scores(raters)));
    }

    @Property(seed = "3")
    void standardizingWithinRatersTurnsTheConsistencyIccIntoTheMeanCorrelation(@ForAll("ratings") double[][] raters) {
        double[] correlations = numbers(agreement(scores(raters)).table(Agreement.PAIRS), "r");
        MemoryTable zScores = standardized(scores(raters), "language", Standardizer.Method.Z_SCORE, warning -> {});

        assertNear(
                icc(agreement(zScores), IccForm.ICC_3_1, "ICC"),
                1e-12,
                DoubleStream.of(correlations).average().orElseThrow());
    }

    @Property(seed = "4")
    void eachGroupsZScoresHaveMeanZeroAndSdOne(@ForAll("ratings") double[][] groups) {
        double[] all =
                numbers(standardized(scores(groups), "language", Standardizer.Method.Z_SCORE, warning -> {}), "joy");
        int n = groups[0].length;
        for (int start = 0; start < all.length; start += n) {
            double sum = Arrays.stream(all, start, start + n).sum();
            double squares =
                    Arrays.stream(all, start, start + n).map(z -> z * z).sum();
            assertNear(new double[] {sum, squares}, 1e-11, 0, n - 1);
        }
    }

    /** Few targets on a scale of three points meet every kind of tie. */
    @Property(seed = "5", tries = 500)
    void anIccLiesBetweenItsLimitsAndAtMostAtOneOrElseHasANote(@ForAll long seed) {
        var random = new Random(seed);
        double[][] raters = new double[random.nextInt(2, 4)][random.nextInt(2, 5)];
        Stream.of(raters).forEach(values -> Arrays.setAll(values, target -> random.nextInt(1, 4) / 10.0));
        Run.Result result = agreement(scores(raters));

        for (IccForm form : IccForm.values()) {
            double[] cells = icc(result, form, "Lower", "ICC", "Upper");
            assertThat(DoubleStream.concat(DoubleStream.of(cells), DoubleStream.of(1))
                            .filter(value -> !Double.isNaN(value))
                            .toArray())
                    .isSorted();
            if (DoubleStream.of(cells).anyMatch(Double::isNaN)) {
                assertThat(texts(result.table(Agreement.COEFFICIENTS), "Note").get(form.ordinal()))
                        .isNotBlank();
            }
        }
    }

    private static void assertSameAgreement(Run.Result actual, Run.Result expected) {
        for (String column : List.of("ICC", "Lower", "Upper", "p", "Targets")) {
            assertNear(
                    numbers(actual.table(Agreement.COEFFICIENTS), column),
                    1e-8,
                    numbers(expected.table(Agreement.COEFFICIENTS), column));
        }
        assertNear(sortedCorrelations(actual), 1e-10, sortedCorrelations(expected));
    }

    private static double[] sortedCorrelations(Run.Result result) {
        return DoubleStream.of(numbers(result.table(Agreement.PAIRS), "r"))
                .sorted()
                .toArray();
    }
}
