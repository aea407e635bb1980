package org.lexitally.engine.internal.chart;

import java.awt.Color;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A plot that has a row for each thing, as {@code tables.js} draws it: a table to sort and filter, some of whose cells
 * hold a mark on a scale. The names of these records' components are the keys of its JSON.
 */
public record ChartTable(List<Heading> columns, List<List<Cell>> rows) {
    /** A column, with the axis that its marks share, if they do. */
    public record Heading(String name, @Nullable Scale axis) {
        public static Heading of(String name) {
            return new Heading(name, null);
        }
    }

    /**
     * The range over which marks are drawn.
     *
     * @param rules the values that get a dashed line
     */
    public record Scale(double min, double max, List<Forest.Band> bands, List<Double> rules) {
        public static Scale of(double min, double max) {
            return new Scale(min, max, List.of(), List.of());
        }
    }

    /**
     * A marker at the cell's value, with lines through it. Colours are ARGB.
     *
     * @param scale where it is not the column's
     * @param marker as in {@link Palette#marker}, or {@link ChartPanel.Series#NO_MARKER}
     */
    public record Mark(@Nullable Scale scale, int colour, int marker, List<Span> spans) {}

    /** A line along the scale, so many pixels thick. */
    public record Span(double from, double to, double thickness, int colour) {}

    /**
     * A text, a figure or a mark.
     *
     * @param text what the cell says, or what hovering over its mark says
     * @param value what it is sorted by, or null to sort by the text. NaN comes last.
     */
    public record Cell(
            String text,
            @Nullable Double value,
            @Nullable Integer fill,
            @Nullable Mark mark) {
        public static Cell of(String text) {
            return new Cell(text, null, null, null);
        }

        /** With two decimals, or a dash. */
        public static Cell of(double value) {
            return of(Double.isNaN(value) ? "–" : Lettering.figure(value), value);
        }

        public static Cell of(String text, double value) {
            return new Cell(text, value, null, null);
        }

        public Cell on(Color background) {
            return new Cell(text, value, background.getRGB(), mark);
        }

        public Cell drawnAs(Mark drawn) {
            return new Cell(text, value, fill, drawn);
        }
    }
}
