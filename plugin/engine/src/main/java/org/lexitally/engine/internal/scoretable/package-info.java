/**
 * The rows of both scorers. {@link org.lexitally.engine.internal.scoretable.ScoreTable} finds each text and its language,
 * has a scorer count it alone, adds up the counts that belong together, and lays out the scores that they give.
 */
@NullMarked
package org.lexitally.engine.internal.scoretable;

import org.jspecify.annotations.NullMarked;
