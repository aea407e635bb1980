/** The Word Statistics node. */
@NullMarked
package org.lexitally.nodes.words;

import org.jspecify.annotations.NullMarked;
