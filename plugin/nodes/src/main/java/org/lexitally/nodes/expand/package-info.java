/** The Dictionary Expander node. */
@NullMarked
package org.lexitally.nodes.expand;

import org.jspecify.annotations.NullMarked;
