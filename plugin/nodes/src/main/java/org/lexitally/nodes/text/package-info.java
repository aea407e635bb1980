/** The nodes that read texts. Factory class names and parameter fields are a stored format. */
@NullMarked
package org.lexitally.nodes.text;

import org.jspecify.annotations.NullMarked;
