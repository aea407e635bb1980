/** Reads and writes the dictionary files of other tools. */
@NullMarked
package org.lexitally.engine.dictionary.io;

import org.jspecify.annotations.NullMarked;
