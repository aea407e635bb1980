/**
 * From characters to words: languages, folding and the tokenizer that texts and dictionary entries share. Character
 * classes, case and normalization come from the bundled ICU, so that scores do not change with the Java version.
 */
@NullMarked
package org.lexitally.engine.text;

import org.jspecify.annotations.NullMarked;
