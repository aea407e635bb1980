/** The Sentiment Scorer node. */
@NullMarked
package org.lexitally.nodes.sentiment;

import org.jspecify.annotations.NullMarked;
