package org.lexitally.nodes.validation;

import org.lexitally.engine.ops.study.calibrate.Calibrator;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.ViewFactory;

/** The Score Calibrator node. */
public final class ScoreCalibratorNodeFactory extends ViewFactory {

    @Override
    protected Description description() {
        return new Description(
                        Calibrator.OPERATION, ScoreCalibratorParameters.class, "Score Calibrator", "calibrator.png")
                .summary("Checks a score against people's ratings of a sample, and estimates the mean rating that they"
                        + " would give each group.")
                .details("""
                <p>A dictionary misses more in one language than in another, so raw scores can reverse a comparison.
                This node takes a score for all texts and people's ratings of a random sample. It gives the score's
                correlation with the ratings, and for each group the mean that people would have given if they had rated
                every text. That is the regression estimator of survey sampling, also known as prediction-powered
                inference. It holds however poor the score is. A better score gives a narrower confidence interval.</p>
                <p><b>With Validation Sample</b>, connect all the scores, the key, and the returned sheets as one table.
                The node refuses ratings off the scale, sheets of another sample, a key of other texts and items that a
                rater rated twice. An empty rating or NA is left out, with a warning.</p>
                <p><b>With ratings of your own</b>, connect only the scores, with a column that is empty for the texts
                that nobody rated. The rated ones must be a random sample of each group, or of each stratum.</p>
                <p>The confidence intervals are for the mean of the texts in the table, as these raters judge them. They
                do not cover other texts or other raters.</p>
                <p><b>Example.</b> People mark 30% of 200 sampled posts as sad. These have a mean score of 1.0, and each
                point of the score adds 10 percentage points. All 5,000 posts have a mean score of 1.2, so the estimate
                for them is 32%.</p>
                """)
                .input("Scores", "One row for each text, rated or not, with a numeric score.")
                .input("Key", "Optional: the key of the Validation Sample that was drawn from these texts.")
                .input("Sheets", "With the key: the filled sheets of all raters, with Rater, Item and Rating.")
                .output(
                        "Estimates",
                        "For each group: the estimated mean rating with its confidence interval, the raw score's mean,"
                                + " the estimate from the ratings alone, and the score's correlation with the ratings.")
                .output(
                        "Differences",
                        "For each pair of groups: the difference of the estimates with its confidence interval and p,"
                                + " and that of the raw scores.")
                .output("Plot", "Each group's estimate, and that from the ratings alone, as an image.")
                .view(
                        "Calibration",
                        "The correlation, the estimates, the differences, the texts on which the score and people"
                                + " differ most, and a methods paragraph.")
                .keywords(
                        "validity, calibration, prediction-powered inference, regression estimator, measurement error,"
                                + " ratings, prevalence");
    }
}
