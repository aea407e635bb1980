/** The node that judges how well a classifier tells languages apart. */
@NullMarked
package org.lexitally.nodes.separability;

import org.jspecify.annotations.NullMarked;
