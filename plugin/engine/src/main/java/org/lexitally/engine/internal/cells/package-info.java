/** Numbers as people type them, the layout of result tables, counts and lists in messages, and work on several threads. */
@NullMarked
package org.lexitally.engine.internal.cells;

import org.jspecify.annotations.NullMarked;
