/**
 * How each score differs between groups, or goes with a numeric outcome. {@code ComparedRows} reads the table. A {@code
 * StratumModel} gives the effects in one language or in all rows, and {@code PooledEffect} joins those of several.
 */
@NullMarked
package org.lexitally.engine.ops.compare.groups;

import org.jspecify.annotations.NullMarked;
