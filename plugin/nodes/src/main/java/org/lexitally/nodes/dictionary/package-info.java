/** The nodes that give a dictionary table. Factory class names and parameter fields are a stored format. */
@NullMarked
package org.lexitally.nodes.dictionary;

import org.jspecify.annotations.NullMarked;
