/**
 * Turns transcripts into one row for each turn. A parser for each format gives the utterances, and the operation joins
 * them and takes out what nobody said. Where a format does not mark its speakers, {@code SpeakerFinder} tells their
 * labels from the colons in speech.
 */
@NullMarked
package org.lexitally.engine.ops.text.transcript;

import org.jspecify.annotations.NullMarked;
