/** Files of text: how they are opened and decoded, and written whole or not at all. */
@NullMarked
package org.lexitally.engine.file;

import org.jspecify.annotations.NullMarked;
