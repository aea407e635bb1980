/** The engine from a shell. A command only translates flags and CSV cells to and from one engine operation. */
@NullMarked
package org.lexitally.cli;

import org.jspecify.annotations.NullMarked;
