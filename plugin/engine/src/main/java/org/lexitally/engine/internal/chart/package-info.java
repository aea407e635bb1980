/**
 * Draws results as PNG images with XChart, and sets them in a page of HTML. XChart appears in no public signature.
 * Plots are drawn from summaries or capped samples, so that their cost does not grow with the table.
 */
@NullMarked
package org.lexitally.engine.internal.chart;

import org.jspecify.annotations.NullMarked;
