/** The node that fits the matching law. */
@NullMarked
package org.lexitally.nodes.matchinglaw;

import org.jspecify.annotations.NullMarked;
