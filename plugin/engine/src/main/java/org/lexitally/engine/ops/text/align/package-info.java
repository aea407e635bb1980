/**
 * Finds pairs of texts that do not say the same. {@code TfIdfVectors} weighs each text's words, {@code LatentSpace}
 * reduces them to a few hundred dimensions, and {@link org.lexitally.engine.ops.text.align.AlignmentCheck} compares each
 * text with its reference there and applies the {@code Filters}.
 */
@NullMarked
package org.lexitally.engine.ops.text.align;

import org.jspecify.annotations.NullMarked;
