/** The node that reads transcripts. */
@NullMarked
package org.lexitally.nodes.transcript;

import org.jspecify.annotations.NullMarked;
