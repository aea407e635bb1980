/**
 * Makes a dictionary from a table that was not made for Lexitally. It works out the header, the layout, each column's
 * role and how the entries are spelt. Where the table leaves one of them open, the error names the setting.
 */
@NullMarked
package org.lexitally.engine.sheet;

import org.jspecify.annotations.NullMarked;
