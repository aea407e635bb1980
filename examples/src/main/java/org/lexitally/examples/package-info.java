/** The engine as a library. */
@NullMarked
package org.lexitally.examples;

import org.jspecify.annotations.NullMarked;
