/**
 * Meaning Extractor: finds the themes of a corpus, as rotated principal components of its common words. It reads the
 * texts to choose the words, again to correlate them, and once more to score them, and keeps none of them.
 */
@NullMarked
package org.lexitally.engine.ops.score.themes;

import org.jspecify.annotations.NullMarked;
