/** Category Scorer: the scores of {@link org.lexitally.engine.scoring.CompiledDictionary}, for each row of a table. */
@NullMarked
package org.lexitally.engine.ops.score.categories;

import org.jspecify.annotations.NullMarked;
