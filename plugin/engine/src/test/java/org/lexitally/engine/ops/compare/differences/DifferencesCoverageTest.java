package org.lexitally.engine.ops.compare.differences;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.compare.Coverage.percent;
import static org.lexitally.engine.ops.compare.Coverage.scores;
import static org.lexitally.engine.ops.compare.Coverage.studies;
import static org.lexitally.engine.ops.compare.Tables.texts;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.ops.compare.Tables;

/** How often the 95% limits hold the true value, which follows from the model that the data are drawn from. */
class DifferencesCoverageTest {
    private static MemoryTable differences(MemoryTable studies, EffectSd sd, double bound) {
        return Tables.differences(studies, "r0")
                .with(Differences.SD, sd)
                .with(Differences.BOUND, bound)
                .execute()
                .table(Differences.TABLE);
    }

    /** The rater's scores have this SD, and lie higher by the shift. */
    private static MemoryTable pairs(int targets, double r, double sigma, double shift, double sd) {
        return studies(random -> {
            double[][] values = scores(random, 2, targets, r, sigma);
            Arrays.setAll(values[1], i -> 3 + shift + sd * (values[1][i] - 3));
            return values;
        });
    }

    /** The last row is out of reach of 93%: most samples lack the few texts that make up the SD. */
    @ParameterizedTest
    @CsvSource({
        "6,   0.9, 0,   0.5, 1,   93",
        "10,  0.9, 0,   0.8, 1,   93",
        "10,  0.5, 0,   0.2, 1,   93",
        "30,  0.9, 0,   0.8, 1.5, 93",
        "30,  0,   0,   0,   1,   93",
        "200, 0.9, 0,   0.8, 1,   93",
        "30,  0.7, 0.5, 0.3, 1.2, 93",
        "100, 0.9, 0.5, 0.8, 1,   93",
        "50,  0.9, 1,   0.8, 1,   88"
    })
    void theDifferenceItsPercentageAndD(int targets, double r, double sigma, double shift, double sd, double least) {
        MemoryTable studies = pairs(targets, r, sigma, shift, sd);
        double[] units = {1, sd, Math.sqrt((1 + sd * sd) / 2)};
        for (EffectSd unit : EffectSd.values()) {
            MemoryTable result = differences(studies, unit, 0.2);

            assertThat(percent(result, "d ", shift / units[unit.ordinal()])).isBetween(least, 97.0);
            assertThat(percent(result, "", shift)).isBetween(93.0, 97.0);
            assertThat(percent(result, "Percent ", 100 * shift / 3)).isBetween(93.0, 97.0);
        }
    }

    @Test
    void aDifferenceOnTheBoundIsCalledEquivalentOnceInTwenty() {
        List<String> verdicts = texts(differences(pairs(50, 0.99, 0, 0.5, 1), EffectSd.REFERENCE, 0.5), "Equivalent");

        assertThat(100.0 * Collections.frequency(verdicts, "yes") / verdicts.size())
                .isBetween(3.0, 7.0);
    }
}
