/**
 * Estimates the mean rating that people would give all texts, from a score of each and the ratings of a sample. {@code
 * RatingColumn} and {@code SampleKey} read the two forms of input into a {@code RatedSample}. {@code RegressionMean}
 * gives each group's estimate and {@code WilsonLimits} its confidence interval.
 */
@NullMarked
package org.lexitally.engine.ops.study.calibrate;

import org.jspecify.annotations.NullMarked;
