/** What all nodes share: cells to and from the engine's tables, settings, progress, cancelling and errors. */
@NullMarked
package org.lexitally.nodes.bridge;

import org.jspecify.annotations.NullMarked;
