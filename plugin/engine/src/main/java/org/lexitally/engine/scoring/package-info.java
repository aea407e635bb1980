/**
 * Scores one text at a time, starting from {@link org.lexitally.engine.scoring.CompiledDictionary}. The settings here are
 * also those of the operations that use a dictionary.
 */
@NullMarked
package org.lexitally.engine.scoring;

import org.jspecify.annotations.NullMarked;
