/**
 * From a dictionary and texts to scores. {@code Layout} plans the columns, {@code Matcher} is a dictionary compiled for
 * one language, {@code Tally} is the hot loop, and {@code Scorer} is the operation that nodes and commands call.
 */
@NullMarked
package org.lexitally.engine.scoring;

import org.jspecify.annotations.NullMarked;
