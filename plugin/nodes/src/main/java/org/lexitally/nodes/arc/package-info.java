/** The Narrative Arc node. */
@NullMarked
package org.lexitally.nodes.arc;

import org.jspecify.annotations.NullMarked;
