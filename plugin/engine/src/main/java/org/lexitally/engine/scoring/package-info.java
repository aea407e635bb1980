/** A compiled dictionary, and the scores of one text. */
@NullMarked
package org.lexitally.engine.scoring;

import org.jspecify.annotations.NullMarked;
