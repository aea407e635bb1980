/**
 * Makes a dictionary from a table that was not made for Lexitally. Each step reads by its setting, or by what is
 * evident. Otherwise it raises an {@link Ambiguity}, and the table is refused with its likeliest reading and the
 * settings that give it.
 */
@NullMarked
package org.lexitally.engine.internal.sheet;

import org.jspecify.annotations.NullMarked;
