package org.lexitally.engine.ops.study.matchinglaw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.study.matchinglaw.Posts.fit;
import static org.lexitally.engine.ops.study.matchinglaw.Posts.numbers;
import static org.lexitally.engine.ops.study.matchinglaw.Posts.options;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.MemoryTable;

/** How often the 95% limits hold the true value, over simulated subjects. */
class CoverageTest {
    private static final int SUBJECTS = 1000;
    private static final int BLOCK = 10;
    private static final double SENSITIVITY = 0.8;

    /**
     * Blocks whose log2 behavior ratio is 0.8 times that of the reinforcers, with a bias of 1. Both sides of the law are
     * normal, and the behavior is rounded to whole rows.
     *
     * @param memory the correlation of a block's reinforcer ratio, and of its error, with those of the block before
     */
    private static MemoryTable fits(int blocks, double memory) {
        var random = new Random(14);
        var posts = new MemoryTable(Posts.TYPED);
        double fresh = Math.sqrt(1 - memory * memory);
        for (int subject = 0; subject < SUBJECTS; subject++) {
            double x = random.nextGaussian();
            double error = random.nextGaussian();
            for (int block = 0; block < blocks; block++) {
                x = memory * x + fresh * random.nextGaussian();
                error = memory * error + fresh * random.nextGaussian();
                long targets = Math.round(BLOCK / (1 + Math.pow(2, -SENSITIVITY * 0.6 * x - 0.6 * error)));
                for (int row = 0; row < BLOCK; row++) {
                    long likes = row == 0 ? Math.round(1e4 * Math.pow(2, 0.6 * x)) : row == BLOCK - 1 ? 10_000 : 0;
                    posts.add("s" + subject, block * BLOCK + row, row < targets ? 1 : 0, (int) likes);
                }
            }
        }
        return fit(posts, options(BLOCK, true, 0, 1), warning -> {}).fits();
    }

    private static double percent(MemoryTable fits, String prefix, double truth) {
        return IntStream.range(0, SUBJECTS)
                        .mapToObj(row -> numbers(fits, row, prefix + " Lower", prefix + " Upper"))
                        .filter(limits -> limits[0] <= truth && truth <= limits[1])
                        .count()
                * 100.0
                / SUBJECTS;
    }

    @Test
    void independentBlocks() {
        MemoryTable fits = fits(12, 0);

        assertThat(percent(fits, "Sensitivity", SENSITIVITY)).isBetween(93.0, 97.0);
        assertThat(percent(fits, "Log2 Bias", 0)).isBetween(93.0, 97.0);
        assertThat(percent(fits, "Bias", 1)).isBetween(93.0, 97.0);
    }

    /** The bias falls short of 93%, since the stretches still resemble each other where they meet. */
    @Test
    void blocksThatResembleTheirNeighborsNeedTheRobustLimits() {
        MemoryTable fits = fits(40, 0.6);

        assertThat(percent(fits, "Bias", 1)).isLessThan(80);
        assertThat(percent(fits, "Sensitivity Robust", SENSITIVITY)).isBetween(93.0, 98.0);
        assertThat(percent(fits, "Bias Robust", 1)).isBetween(90.0, 98.0);
    }

    @Test
    void likesThatIgnoreTheBehaviorLieInTheBaselinesRange() {
        var random = new Random(14);
        var posts = new MemoryTable(Posts.TYPED);
        for (int row = 0; row < SUBJECTS * 60; row++) {
            posts.add("s" + row / 60, row, random.nextInt(2), 1 + (int) (50 * Math.exp(random.nextGaussian())));
        }
        MemoryTable baseline =
                fit(posts, options(BLOCK, true, 299, 1), warning -> {}).baseline();

        for (String statistic : Fit.STATISTICS) {
            long inside = IntStream.range(0, SUBJECTS)
                    .mapToObj(subject -> numbers(
                            baseline, 4 * subject + Fit.STATISTICS.indexOf(statistic), "Lower", "Observed", "Upper"))
                    .filter(row -> row[0] <= row[1] && row[1] <= row[2])
                    .count();
            assertThat(100.0 * inside / SUBJECTS).as(statistic).isBetween(93.0, 97.0);
        }
    }
}
