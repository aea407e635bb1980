/** How far each rater's scores lie from those of a reference rater. */
@NullMarked
package org.lexitally.engine.ops.compare.differences;

import org.jspecify.annotations.NullMarked;
