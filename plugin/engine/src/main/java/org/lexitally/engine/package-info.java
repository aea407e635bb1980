/**
 * All of Lexitally's logic, with no KNIME in it. Data flows from {@code dictionary} and {@code text} to {@code scoring}
 * and on to {@code statistics}, as the tables of {@code table} and {@code file}.
 */
@NullMarked
package org.lexitally.engine;

import org.jspecify.annotations.NullMarked;
