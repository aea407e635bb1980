/** Parallel corpora: which texts, sentences and words are translations of each other. */
@NullMarked
package org.lexitally.engine.internal.parallel;

import org.jspecify.annotations.NullMarked;
