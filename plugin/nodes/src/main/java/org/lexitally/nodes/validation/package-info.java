/** The nodes that draw texts for people to rate, and calibrate a score by their ratings. */
@NullMarked
package org.lexitally.nodes.validation;

import org.jspecify.annotations.NullMarked;
