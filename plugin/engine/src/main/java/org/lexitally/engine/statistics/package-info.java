/**
 * Statistics on scores. {@link org.lexitally.engine.statistics.Agreement} tests whether raters, such as languages, give
 * the same targets the same scores, {@link org.lexitally.engine.statistics.Kappas} does so for nominal and ordinal
 * ratings, and {@link org.lexitally.engine.statistics.Differences} measures how far each rater lies from a reference.
 * All three pair their rows through {@link org.lexitally.engine.statistics.Ratings}.
 * {@link org.lexitally.engine.statistics.Standardizer} finds each group's mean and
 * SD, and {@link org.lexitally.engine.statistics.Scaling} applies them. {@link
 * org.lexitally.engine.statistics.Consistency} gives Cronbach's alpha. Inside the package a missing value is NaN.
 */
@NullMarked
package org.lexitally.engine.statistics;

import org.jspecify.annotations.NullMarked;
