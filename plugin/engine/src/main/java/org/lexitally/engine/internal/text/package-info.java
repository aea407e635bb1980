/**
 * Splits texts and entries into words and sentences, and folds them for matching. {@code Tokenizer} has the hot loop, and
 * {@code TokenRules} all that is not a plain word. Only the scorer reads their buffers: other code uses {@code
 * TextSplitter}. The package also finds a table's texts and languages, and warns where they do not fit the settings.
 */
@NullMarked
package org.lexitally.engine.internal.text;

import org.jspecify.annotations.NullMarked;
