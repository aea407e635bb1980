/** Reads and writes the dictionary files of other tools. */
@NullMarked
package org.lexitally.engine.formats;

import org.jspecify.annotations.NullMarked;
