/**
 * Says which entries make a category disagree across languages. {@link
 * org.lexitally.engine.ops.dictionary.explain.Explainer} takes these steps:
 *
 * <ol>
 *   <li>{@code EditSearch} scores a parallel corpus, and indexes its passages, which are mostly single words.
 *   <li>{@code Shortlist} estimates the gain in the ICC of every removal and addition, and keeps the best.
 *   <li>{@code Rescorer} measures each of those by scoring the passages that it affects again.
 *   <li>{@code ConfirmedEdit} keeps an edit that one half of the targets suggests if it also gains on the other half.
 *   <li>{@code EditSelection} keeps those that together harm no category, and {@code EditTables} writes them.
 * </ol>
 */
@NullMarked
package org.lexitally.engine.ops.dictionary.explain;

import org.jspecify.annotations.NullMarked;
