package org.lexitally.engine.ops.compare.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.compare.Coverage.normal;
import static org.lexitally.engine.ops.compare.Coverage.percent;
import static org.lexitally.engine.ops.compare.Coverage.scores;
import static org.lexitally.engine.ops.compare.Coverage.studies;
import static org.lexitally.engine.ops.compare.Tables.NA;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.ops.compare.Tables;

/** How often the 95% limits hold the true value, which follows from the model that the data are drawn from. */
class AgreementCoverageTest {
    private static Run.Result agreement(MemoryTable studies, Set<IccForm> forms) {
        return Tables.agreementOn(studies)
                .with(Agreement.FORMS, forms)
                .execute(Agreement.COEFFICIENTS, Agreement.PAIRS);
    }

    private static double ofForm(Run.Result result, String prefix, IccForm form, double single, int raters) {
        double truth = form.averaged ? raters * single / (1 + (raters - 1) * single) : single;
        return percent(result.table(Agreement.COEFFICIENTS), prefix, truth, "Form", form.label());
    }

    /** The customary limits are only promised for normal scores. The robust ones are never narrower than they. */
    @ParameterizedTest
    @CsvSource({"2, 10, 0.8, 0", "3, 50, 0.5, 0", "2, 30, 0.8, 0.5", "4, 100, 0.7, 0.5", "2, 100, 0.8, 1"})
    void allFormsOfTheIccAndR(int raters, int targets, double r, double sigma) {
        Run.Result result =
                agreement(studies(random -> scores(random, raters, targets, r, sigma)), EnumSet.allOf(IccForm.class));

        for (IccForm form : IccForm.values()) {
            assertThat(ofForm(result, "Robust ", form, r, raters))
                    .isBetween(93.0, form.model == IccForm.Model.ABSOLUTE ? 99.9 : 99.0);
            if (sigma == 0) {
                assertThat(ofForm(result, "", form, r, raters)).isBetween(93.0, 97.0);
            }
        }
        assertThat(percent(result.table(Agreement.PAIRS), "Robust ", r)).isBetween(93.0, 99.0);
        if (sigma == 0) {
            assertThat(percent(result.table(Agreement.PAIRS), "", r)).isBetween(93.0, 97.0);
        }
    }

    /** Each study has other raters, whose levels have this variance. */
    @ParameterizedTest
    @CsvSource({"2, 100, 0.5", "3, 20, 0.1", "3, 200, 0.3", "6, 50, 1"})
    void theAbsoluteIccOfRandomRaters(int raters, int targets, double variance) {
        MemoryTable studies = studies(random -> {
            double[][] values = normal(random, raters, targets, 0.7);
            for (double[] own : values) {
                double level = Math.sqrt(variance) * random.nextGaussian();
                Arrays.setAll(own, i -> own[i] + level);
            }
            return values;
        });
        Set<IccForm> forms = EnumSet.of(IccForm.ICC_2_1, IccForm.ICC_2_K);
        Run.Result result = agreement(studies, forms);

        for (IccForm form : forms) {
            assertThat(ofForm(result, "Robust ", form, 0.7 / (1 + variance), raters))
                    .isBetween(93.0, 99.0);
        }
    }

    @Test
    void theIccOfTargetsWithTwoToFourRatersOfTheirOwn() {
        MemoryTable studies = studies(random -> {
            double[][] values = normal(random, 5, 30, 0.6);
            for (int target = 0; target < 30; target++) {
                for (int gap = 0; gap <= target % 3; gap++) {
                    values[(target + gap) % 5][target] = NA;
                }
            }
            return values;
        });
        Run.Result result = agreement(studies, Set.of(IccForm.ICC_1_1));

        assertThat(percent(result.table(Agreement.COEFFICIENTS), "", 0.6)).isBetween(93.0, 97.0);
        assertThat(percent(result.table(Agreement.COEFFICIENTS), "Robust ", 0.6))
                .isBetween(93.0, 99.0);
    }

    /**
     * Each rater gives the target's true rating with this chance, and otherwise guesses by the same shares. Every kappa
     * and alpha is then the square of that chance, whatever its weights. Counts are discrete, so few targets cannot give
     * just 95%.
     */
    @ParameterizedTest
    @CsvSource({
        "2, 50,  0.7,  5 5,       0",
        "2, 30,  0.95, 5 5,       0",
        "2, 50,  0.8,  9 1,       0",
        "2, 100, 0.85, 1 2 4 2 1, 0",
        "3, 40,  0.9,  5 3 2,     0.2",
        "4, 20,  0.4,  5 3 2,     0",
        "8, 25,  0.6,  6 3 1,     0.1"
    })
    void theKappasAlphasAndPercentages(int raters, int targets, double knows, String tenths, double gaps) {
        int[] shares = Stream.of(tenths.split(" ")).mapToInt(Integer::parseInt).toArray();
        int[] urn = IntStream.range(0, shares.length)
                .flatMap(rating -> IntStream.generate(() -> rating).limit(shares[rating]))
                .toArray();
        MemoryTable studies = studies(random -> {
            double[][] values = new double[raters][targets];
            for (int target = 0; target < targets; target++) {
                int truth = urn[random.nextInt(10)];
                for (double[] own : values) {
                    int rating = random.nextDouble() < knows ? truth : urn[random.nextInt(10)];
                    own[target] = random.nextDouble() < gaps ? NA : rating;
                }
            }
            return values;
        });
        MemoryTable result = Tables.agreementOn(studies)
                .with(Agreement.SCALE, Agreement.Scale.ORDINAL)
                .execute(Agreement.COEFFICIENTS)
                .table(Agreement.COEFFICIENTS);

        double kappa = knows * knows;
        double byChance = IntStream.of(shares).map(share -> share * share).sum() / 100.0;
        double agreeing = 100 * (kappa + (1 - kappa) * byChance);
        for (KappaStatistic statistic : KappaStatistic.values()) {
            boolean isShare = statistic == (raters == 2 ? KappaStatistic.PERCENTAGE : KappaStatistic.PAIRWISE);
            boolean isKappa = statistic.compareTo(KappaStatistic.PAIRWISE) > 0
                    && (gaps > 0 || statistic != KappaStatistic.FLEISS_ALL);
            if (isShare || isKappa) {
                assertThat(percent(result, "", isShare ? agreeing : kappa, "Statistic", statistic.label))
                        .as(statistic.label)
                        .isBetween(93.0, 99.0);
            }
        }
    }
}
