/**
 * Splits a text into words and sentences with {@link org.lexitally.engine.text.TextSplitter}, and holds what a user says
 * about texts: their language, the rules for splitting, and the words to drop.
 */
@NullMarked
package org.lexitally.engine.text;

import org.jspecify.annotations.NullMarked;
