/** Lists the words of each text, as the scorers count them. */
@NullMarked
package org.lexitally.engine.ops.text.tokenize;

import org.jspecify.annotations.NullMarked;
