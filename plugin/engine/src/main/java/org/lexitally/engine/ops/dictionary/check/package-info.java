/** Finds what is wrong with a dictionary, and how it fares on a corpus. It asks the scorer, so the two cannot disagree. */
@NullMarked
package org.lexitally.engine.ops.dictionary.check;

import org.jspecify.annotations.NullMarked;
