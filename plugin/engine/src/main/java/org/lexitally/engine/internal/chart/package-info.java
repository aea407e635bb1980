/**
 * Draws results with XChart, as PNG or SVG, and describes them for a page. Plots are drawn from summaries or capped samples, so that their cost does
 * not grow with the table.
 */
@NullMarked
package org.lexitally.engine.internal.chart;

import org.jspecify.annotations.NullMarked;
