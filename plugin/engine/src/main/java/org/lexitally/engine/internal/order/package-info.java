/** Puts rows in the order of their ids, numbers, or dates and times. */
@NullMarked
package org.lexitally.engine.internal.order;

import org.jspecify.annotations.NullMarked;
