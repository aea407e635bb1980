/** Compares how alike speakers use function words. */
@NullMarked
package org.lexitally.engine.ops.score.style;

import org.jspecify.annotations.NullMarked;
