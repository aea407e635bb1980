package org.lexitally.engine.ops.study.matchinglaw;

import java.util.function.ToDoubleFunction;

/** What is compared with the baseline. */
enum Statistic {
    SENSITIVITY("Sensitivity", fit -> fit.line().slope()),
    LOG2_BIAS("Log2 Bias", fit -> fit.line().at(0)),
    R2("R2", fit -> fit.line().r2()),
    RATIO_PER_ROW("Ratio per Row", Fit::ratioPerRow);

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
    private final ToDoubleFunction<Fit> value;

    Statistic(String title, ToDoubleFunction<Fit> value) {
        this.title = title;
        this.value = value;
    }

    String title() {
        return title;
    }

    double of(Fit fit) {
        return value.applyAsDouble(fit);
    }
}
