/** Suggests entries for a dictionary's categories, from how the user's texts use and spell the words that it has. */
@NullMarked
package org.lexitally.engine.ops.dictionary.expand;

import org.jspecify.annotations.NullMarked;
