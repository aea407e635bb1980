/**
 * Reads tables of scores or ratings for the statistical operations. {@code Variables} and {@code Scores} choose the
 * columns, {@code Labels} reads the names of raters and groups, {@code Ratings} pairs the rows by target and rater, and
 * {@code Totals} refuses rows of sums. A missing value is NaN.
 */
@NullMarked
package org.lexitally.engine.internal.ratings;

import org.jspecify.annotations.NullMarked;
