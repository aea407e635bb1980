/** What a dictionary is: its entries and categories, and the table that users see and store. */
@NullMarked
package org.lexitally.engine.dictionary;

import org.jspecify.annotations.NullMarked;
