/**
 * Sentiment Scorer: one signed score for each text. {@code Valences} makes signed weights of any dictionary, an {@code
 * Analyzer} adds them up by one method, and {@code SentimentCells} turns the sums into a row.
 */
@NullMarked
package org.lexitally.engine.ops.score.sentiment;

import org.jspecify.annotations.NullMarked;
