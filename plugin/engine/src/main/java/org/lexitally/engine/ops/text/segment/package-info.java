/** Splits texts into sentences, paragraphs, runs of words or equal parts. */
@NullMarked
package org.lexitally.engine.ops.text.segment;

import org.jspecify.annotations.NullMarked;
