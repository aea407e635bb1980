/** Shows which words made a score. */
@NullMarked
package org.lexitally.engine.ops.score.matches;

import org.jspecify.annotations.NullMarked;
