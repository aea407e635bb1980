package org.lexitally.engine.ops.study.calibrate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;

/** The coverage of the intervals for kinds of scores and ratings that BRIGHTER lacks, on seeded random texts. */
class SimulatedRatingsTest {
    private static final int SAMPLES = 1000;
    private static final int TEXTS = 1000;

    enum Kind {
        /** Ratings from 1 to 5, and a score that correlates about 0.7 with them. */
        GRADED,
        /** A mark of 0 or 1, and a label that is right for 97% of the texts. */
        GOOD_LABEL;

        double[] scoreAndRating(Random random) {
            double latent = random.nextGaussian();
            int mark = latent > 0.8 ? 1 : 0;
            return this == GRADED
                    ? new double[] {latent + random.nextGaussian(), Math.max(1, Math.min(5, Math.rint(2.5 + latent)))}
                    : new double[] {random.nextDouble() < 0.97 ? mark : 1 - mark, mark};
        }
    }

    /** Very few texts give wide intervals, and 30 are too few to show how often a good label errs. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            GRADED,     200, 1 to 5, 93, 97
            GRADED,     30,  1 to 5, 93, 97
            GRADED,     10,  1 to 5, 93, 97
            GRADED,     4,   1 to 5, 93, 100
            GOOD_LABEL, 200, 0 to 1, 93, 97
            GOOD_LABEL, 30,  0 to 1, 90, 97
            """)
    void intervalsCoverTheMeanOfAllTexts(Kind kind, int rated, String scale, double least, double most) {
        var random = new Random(1);
        int covering = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            var table = new MemoryTable(Columns.of(Column.number("score"), Column.number("rating")));
            double truth = 0;
            for (int i = 0; i < TEXTS; i++) {
                double[] text = kind.scoreAndRating(random);
                table.add(text[0], i < rated ? text[1] : null);
                truth += text[1] / TEXTS;
            }
            Results results = Results.of(
                    Run.of(Calibrator.OPERATION).with(Calibrator.SCORES, table).with(Calibrator.SCALE, scale));
            covering += results.estimates("Lower")[0] <= truth && truth <= results.estimates("Upper")[0] ? 1 : 0;
        }

        assertThat(100.0 * covering / SAMPLES).isBetween(least, most);
    }
}
