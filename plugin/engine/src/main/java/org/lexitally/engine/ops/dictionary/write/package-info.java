/** Writes a dictionary in another tool's format, and reads the text back to prove that nothing is lost. */
@NullMarked
package org.lexitally.engine.ops.dictionary.write;

import org.jspecify.annotations.NullMarked;
