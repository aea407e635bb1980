/** The node that explains why a category disagrees. Its factory class name and parameter fields are a stored format. */
@NullMarked
package org.lexitally.nodes.explain;

import org.jspecify.annotations.NullMarked;
