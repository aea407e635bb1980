/** The operations, one to a package, and here the settings that those on scores and ratings share. */
@NullMarked
package org.lexitally.engine.ops;

import org.jspecify.annotations.NullMarked;
