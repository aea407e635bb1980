/**
 * Statistics on scores. {@link org.lexitally.engine.ops.compare.agreement.Agreement} tests whether raters, such as languages, give
 * the same targets the same scores, {@link org.lexitally.engine.ops.compare.agreement.Kappas} does so for nominal and ordinal
 * ratings, and {@link org.lexitally.engine.ops.compare.differences.Differences} measures how far each rater lies from a reference.
 * All three pair their rows through {@link org.lexitally.engine.internal.ratings.Ratings}.
 * {@link org.lexitally.engine.ops.compare.standardize.Standardizer} finds each group's mean and
 * SD, and {@link org.lexitally.engine.ops.compare.standardize.Scaling} applies them. {@link
 * org.lexitally.engine.ops.score.reliability.CronbachAlpha} gives Cronbach's alpha. Inside the package a missing value is NaN.
 */
@NullMarked
package org.lexitally.engine.internal.ratings;

import org.jspecify.annotations.NullMarked;
