/**
 * What every operation takes and gives: tables of plain values, and errors that carry the option that fixes them.
 * Nodes and commands translate their own cells and settings to and from these types.
 */
@NullMarked
package org.lexitally.engine.table;

import org.jspecify.annotations.NullMarked;
