/** What a user says about texts: their language, the rules that split them into words, and the words to drop. */
@NullMarked
package org.lexitally.engine.text;

import org.jspecify.annotations.NullMarked;
