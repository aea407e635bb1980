/** Counts the words and collocations of each language, and finds those that mark a group of texts. */
@NullMarked
package org.lexitally.engine.ops.score.words;

import org.jspecify.annotations.NullMarked;
