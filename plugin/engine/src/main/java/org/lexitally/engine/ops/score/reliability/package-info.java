/** Tells whether a category's entries go together. */
@NullMarked
package org.lexitally.engine.ops.score.reliability;

import org.jspecify.annotations.NullMarked;
