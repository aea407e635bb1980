/**
 * One signed score for each text. {@code Valences} makes signed weights of any dictionary, a {@code Judge} adds them up by
 * one method, and {@code SentimentScorer} is the operation that the node and the command call.
 */
@NullMarked
package org.lexitally.engine.ops.score.sentiment;

import org.jspecify.annotations.NullMarked;
