/** The operations that give a dictionary table: from files, from another table, and from the built-in lists. */
@NullMarked
package org.lexitally.engine.ops.dictionary.read;

import org.jspecify.annotations.NullMarked;
