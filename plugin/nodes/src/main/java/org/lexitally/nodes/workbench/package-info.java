/** The nodes for the work around a score. Factory class names and parameter fields are a stored format. */
@NullMarked
package org.lexitally.nodes.workbench;

import org.jspecify.annotations.NullMarked;
