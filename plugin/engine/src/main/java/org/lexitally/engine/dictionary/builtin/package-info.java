/** The built-in dictionary in its editions, which never change once they are released. */
@NullMarked
package org.lexitally.engine.dictionary.builtin;

import org.jspecify.annotations.NullMarked;
