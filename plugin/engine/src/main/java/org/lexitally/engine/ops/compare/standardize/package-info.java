/** Puts each group's scores on one scale, and applies that scale to new rows. */
@NullMarked
package org.lexitally.engine.ops.compare.standardize;

import org.jspecify.annotations.NullMarked;
