package org.lexitally.engine.internal.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoncentralTTest {
    /**
     * R 4.5.3, by uniroot on integrate(function(u) pnorm(t * sqrt(qchisq(u, df) / df) - ncp), 0, 1). Its pt is only an
     * approximation beyond a noncentrality of 37.
     */
    @ParameterizedTest
    @CsvSource({
        "0, 2, -1.95996398, 1.95996398",
        "-3, 2, -6.28283258, 0.39467441",
        "60, 10, 34.10535745, 85.93846298",
        "500, 999998, 497.92103222, 502.07874409"
    })
    void theLimitsHoldForFewAndManyTexts(double t, double df, double lower, double upper) {
        Interval limits = NoncentralT.limits(t, df, new Confidence(0.95));

        assertThat(limits.lower()).isCloseTo(lower, within(1e-7));
        assertThat(limits.upper()).isCloseTo(upper, within(1e-7));
    }

    /** With 2 degrees of freedom S² is exponential, so the limits tend to t √(−log 0.975) and t √(−log 0.025). */
    @Test
    void aHugeStatisticHasTheLimitsOfItsSd() {
        Interval limits = NoncentralT.limits(1e12, 2, new Confidence(0.95));

        assertThat(limits.lower() / 1e12).isCloseTo(Math.sqrt(-Math.log(0.975)), within(1e-4));
        assertThat(limits.upper() / 1e12).isCloseTo(Math.sqrt(-Math.log(0.025)), within(1e-4));
    }
}
