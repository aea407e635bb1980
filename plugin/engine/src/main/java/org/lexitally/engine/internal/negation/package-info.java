/**
 * Negators, intensifiers and the other cues that change what a match means. {@code Cues} are the data for each language,
 * and {@code Scopes} works out which words of a text each cue reaches, whatever the dictionary.
 */
@NullMarked
package org.lexitally.engine.internal.negation;

import org.jspecify.annotations.NullMarked;
