/** Splits texts and entries into words and sentences, and folds them for matching. */
@NullMarked
package org.lexitally.engine.internal.text;

import org.jspecify.annotations.NullMarked;
