/** Follows staging, plot progression and cognitive tension through each text, and compares them with those of stories. */
@NullMarked
package org.lexitally.engine.ops.score.arc;

import org.jspecify.annotations.NullMarked;
