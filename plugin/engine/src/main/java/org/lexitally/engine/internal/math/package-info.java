/** Statistics that several operations share. */
@NullMarked
package org.lexitally.engine.internal.math;

import org.jspecify.annotations.NullMarked;
