/** The nodes that work on scores. Factory class names and parameter fields are a stored format. */
@NullMarked
package org.lexitally.nodes.statistics;

import org.jspecify.annotations.NullMarked;
