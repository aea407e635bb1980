/** The Text Translator node. Factory class names and parameter fields are a stored format. */
@NullMarked
package org.lexitally.nodes.translation;

import org.jspecify.annotations.NullMarked;
