/** CSV files as tables, and tables as CSV. */
@NullMarked
package org.lexitally.engine.internal.csv;

import org.jspecify.annotations.NullMarked;
