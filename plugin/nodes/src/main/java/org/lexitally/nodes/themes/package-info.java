/** The Meaning Extractor node. */
@NullMarked
package org.lexitally.nodes.themes;

import org.jspecify.annotations.NullMarked;
