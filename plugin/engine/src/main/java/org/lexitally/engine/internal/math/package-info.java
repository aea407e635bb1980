/**
 * Statistics that several operations share, as far as Commons Statistics does not give them. A missing value is NaN.
 */
@NullMarked
package org.lexitally.engine.internal.math;

import org.jspecify.annotations.NullMarked;
