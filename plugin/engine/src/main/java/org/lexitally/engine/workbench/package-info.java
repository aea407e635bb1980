/**
 * The work around a score. {@link org.lexitally.engine.workbench.Segmenter} splits texts before scoring, {@link
 * org.lexitally.engine.workbench.MatchFinder} shows which words made a score, {@link
 * org.lexitally.engine.workbench.Reliability} tells whether a category's entries go together, and {@link
 * org.lexitally.engine.workbench.StyleMatching} compares speakers. All count with the scorer's own code.
 */
@NullMarked
package org.lexitally.engine.workbench;

import org.jspecify.annotations.NullMarked;
