/** What a dictionary is: its entries, the table that users see and store, and the built-in one. */
@NullMarked
package org.lexitally.engine.dictionary;

import org.jspecify.annotations.NullMarked;
