/** The Alignment Check node. Factory class names and parameter fields are a stored format. */
@NullMarked
package org.lexitally.nodes.alignment;

import org.jspecify.annotations.NullMarked;
