/** Reads the dictionary files of other tools, by the settings that all of Lexitally's readers share. */
@NullMarked
package org.lexitally.engine.dictionary.io;

import org.jspecify.annotations.NullMarked;
