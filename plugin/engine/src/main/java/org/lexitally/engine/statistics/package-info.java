/**
 * Statistics on scores. {@link org.lexitally.engine.statistics.Agreement} tests whether raters, such as languages, give
 * the same targets the same scores. {@link org.lexitally.engine.statistics.Standardizer} finds each group's mean and
 * SD, and {@link org.lexitally.engine.statistics.Scaling} applies them. {@link
 * org.lexitally.engine.statistics.Consistency} gives Cronbach's alpha. Inside the package a missing value is NaN.
 */
@NullMarked
package org.lexitally.engine.statistics;

import org.jspecify.annotations.NullMarked;
