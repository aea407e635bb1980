/** The node that draws texts for people to rate. */
@NullMarked
package org.lexitally.nodes.validation;

import org.jspecify.annotations.NullMarked;
