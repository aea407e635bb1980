package org.lexitally.engine.ops.text.transcript;

import org.jspecify.annotations.Nullable;

/**
 * One row of the result.
 *
 * @param number its place among all turns of the file, from 1, whether or not they are left out
 * @param speaker null where the file does not say who speaks
 */
record Turn(String file, int number, @Nullable String speaker, TimeSpan time, String text) {}
