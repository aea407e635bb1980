/** Lines up the categories of different dictionaries by a table of names, and suggests that table. */
@NullMarked
package org.lexitally.engine.ops.dictionary.names;

import org.jspecify.annotations.NullMarked;
