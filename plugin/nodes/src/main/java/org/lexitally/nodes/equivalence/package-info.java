/** The Equivalence Test node. */
@NullMarked
package org.lexitally.nodes.equivalence;

import org.jspecify.annotations.NullMarked;
