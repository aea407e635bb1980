/**
 * Says which entries make a category disagree across languages. {@link org.lexitally.engine.ops.dictionary.explain.Explainer} scores a
 * parallel corpus, shortlists edits of the dictionary, scores again with each edit, and keeps those whose gain in the
 * ICC holds on targets that did not suggest them, and that together harm no other category.
 */
@NullMarked
package org.lexitally.engine.ops.dictionary.explain;

import org.jspecify.annotations.NullMarked;
