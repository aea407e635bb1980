/** Dictionaries as data: their entries, the table that users see, the file formats and the built-in dictionary. */
@NullMarked
package org.lexitally.engine.dictionary;

import org.jspecify.annotations.NullMarked;
