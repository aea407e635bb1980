/**
 * How well a classifier tells languages apart by their scores. Where translations of the same documents can be told
 * apart, the dictionaries measure differently. The classifier is the user's: this package only reads its predictions.
 */
@NullMarked
package org.lexitally.engine.ops.compare.separability;

import org.jspecify.annotations.NullMarked;
