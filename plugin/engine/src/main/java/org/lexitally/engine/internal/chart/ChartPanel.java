package org.lexitally.engine.internal.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler.LegendPosition;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * Points and lines on two axes. XChart paints it into an image, and {@code panels.js} draws it on a page, from JSON
 * whose keys are the names of these records' components. Colours are ARGB.
 *
 * @param title which may be empty
 * @param notes the lines under the title
 * @param areas what lies under the series
 */
@SuppressWarnings("ArrayRecordComponent") // Points are arrays to keep the JSON short, and are never compared.
public record ChartPanel(
        String title, List<String> notes, Axis x, Axis y, List<Series> series, List<Area> areas, List<Label> labels) {
    public static final int TITLE_HEIGHT = 22;
    public static final int NOTE_HEIGHT = 15;

    /** What a page gets of a plot that is made of panels. */
    public record All(List<ChartPanel> panels) {}

    /**
     * An axis and its range.
     *
     * @param counts whether it has only whole numbers. A point may stand a little beside its number.
     */
    public record Axis(String title, double min, double max, boolean counts) {}

    /** What joins the points of a series. */
    public enum Line {
        NONE,
        SOLID,
        DASHED;

        public BasicStroke stroke() {
            return this == DASHED
                    ? new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {6, 5}, 0)
                    : new BasicStroke(1.8f);
        }
    }

    /**
     * Points that are drawn alike.
     *
     * @param marker as in {@link Palette#marker}, or {@link #NO_MARKER}
     * @param points each has x and y, and may go on with the confidence limits of y
     */
    public record Series(String name, int colour, int marker, Line line, List<double[]> points) {
        public static final int NO_MARKER = -1;

        /** A straight line between two points. */
        public static Series straight(String name, Color colour, Line line, double[] from, double[] to) {
            return new Series(name, colour.getRGB(), NO_MARKER, line, List.of(from, to));
        }
    }

    /** A filled polygon. */
    public record Area(int colour, List<double[]> corners) {}

    /** A name that stands in the plot. */
    public record Label(String text, double x, double y) {}

    public ChartPanel(String title, Axis x, Axis y, List<Series> series) {
        this(title, List.of(), x, y, series, List.of(), List.of());
    }

    /** The height includes the title and the notes. */
    void paint(Graphics2D whole, int width, int height, @Nullable LegendPosition legend) {
        var graphics = (Graphics2D) whole.create();
        double middle = width / 2.0 + 24;
        graphics.setColor(Palette.INK);
        graphics.setFont(Drawing.font(13).deriveFont(Font.BOLD));
        Lettering.write(graphics, Drawing.printable(title), middle, 14, Lettering.CENTRE, width - 64);
        int top = title.isEmpty() ? 0 : TITLE_HEIGHT;
        graphics.setFont(Drawing.font(11));
        for (String note : notes) {
            Lettering.write(graphics, note, middle, top + 10, Lettering.CENTRE, width - 64);
            top += NOTE_HEIGHT;
        }
        graphics.translate(0, top);
        Layer.paintUnder(chart(width, legend), graphics, width, height - top, this::paintAreas);
        graphics.dispose();
    }

    private XYChart chart(int width, @Nullable LegendPosition legend) {
        XYChart chart = Drawing.chart();
        chart.setXAxisTitle(Drawing.label(x.title));
        chart.setYAxisTitle(Drawing.label(y.title));
        int points = series.stream().mapToInt(own -> own.points.size()).sum();
        chart.getStyler().setLegendVisible(legend != null).setMarkerSize(points > 500 ? 5 : 8);
        chart.getStyler()
                .setXAxisMin(x.min)
                .setXAxisMax(x.max)
                .setYAxisMin(y.min)
                .setYAxisMax(y.max);
        if (legend != null) {
            chart.getStyler().setLegendPosition(legend);
        }
        if (x.counts) {
            chart.getStyler().setXAxisDecimalPattern("0");
            chart.getStyler().setXAxisTickMarkSpacingHint((int) Math.max(50, 0.75 * width / (x.max - x.min)));
        }
        series.forEach(own -> add(chart, own));
        chart.addAnnotation(Layer.over(this::paintOver));
        return chart;
    }

    /** XChart refuses an empty series, which must yet keep its place in the legend. */
    private void add(XYChart chart, Series own) {
        List<double[]> points = own.points.isEmpty() ? List.of(new double[] {x.min, Double.NaN}) : own.points;
        XYSeries drawn = chart.addSeries(
                String.valueOf(chart.getSeriesCollection().size()),
                points.stream().mapToDouble(point -> point[0]).toArray(),
                points.stream().mapToDouble(point -> point[1]).toArray());
        var colour = new Color(own.colour, true);
        if (own.line == Line.NONE) {
            drawn.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
        }
        drawn.setMarker(own.marker == Series.NO_MARKER ? SeriesMarkers.NONE : Palette.marker(own.marker))
                .setMarkerColor(colour)
                .setLineColor(colour)
                .setLineStyle(own.line.stroke())
                .setLabel(Drawing.label(own.name));
    }

    private void paintAreas(Graphics2D graphics, Layer at) {
        graphics.clipRect(at.left(), at.top(), at.right() - at.left(), at.bottom() - at.top());
        for (Area area : areas) {
            var colour = new Color(area.colour, true);
            var outline = new Path2D.Double();
            outline.moveTo(
                    across(at, area.corners.get(0)[0]), down(at, area.corners.get(0)[1]));
            area.corners.forEach(corner -> outline.lineTo(across(at, corner[0]), down(at, corner[1])));
            // Opaque areas are tiles, between which smoothed edges would show as seams.
            graphics.setRenderingHint(
                    RenderingHints.KEY_ANTIALIASING,
                    colour.getAlpha() == 255 ? RenderingHints.VALUE_ANTIALIAS_OFF : RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setColor(colour);
            graphics.fill(outline);
        }
    }

    /** The limits and the labels, which are kept within the axes. */
    private void paintOver(Graphics2D graphics, Layer at) {
        graphics.clipRect(at.left(), at.top(), at.right() - at.left(), at.bottom() - at.top());
        graphics.setStroke(new BasicStroke(1));
        for (Series own : series) {
            graphics.setColor(new Color(own.colour, true));
            for (double[] point : own.points) {
                if (point.length > 2 && !Double.isNaN(point[2])) {
                    double place = across(at, point[0]);
                    graphics.draw(new Line2D.Double(place, down(at, point[2]), place, down(at, point[3])));
                }
            }
        }
        graphics.setFont(Drawing.font(15).deriveFont(Font.BOLD));
        graphics.setColor(Palette.INK);
        for (Label label : labels) {
            String name = Drawing.label(label.text);
            int width = graphics.getFontMetrics().stringWidth(name);
            int left = Math.max(at.left(), Math.min(at.x(label.x) - width / 2, at.right() - width));
            graphics.drawString(name, left, Math.max(at.top() + 16, Math.min(at.y(label.y) + 5, at.bottom() - 5)));
        }
    }

    /** The layer's own positions are whole pixels, which would make a curve ragged. */
    private double across(Layer at, double value) {
        return at.left() + (value - x.min) / (x.max - x.min) * (at.right() - at.left());
    }

    private double down(Layer at, double value) {
        return at.bottom() - (value - y.min) / (y.max - y.min) * (at.bottom() - at.top());
    }
}
