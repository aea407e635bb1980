/** Reads the rows of a dictionary table, and checks entries, whatever their source. */
@NullMarked
package org.lexitally.engine.internal.entries;

import org.jspecify.annotations.NullMarked;
