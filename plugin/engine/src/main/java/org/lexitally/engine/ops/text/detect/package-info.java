/** Adds to each text its language, for tables that do not give it. */
@NullMarked
package org.lexitally.engine.ops.text.detect;

import org.jspecify.annotations.NullMarked;
