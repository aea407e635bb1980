package org.lexitally.engine.internal.chart;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.lexitally.engine.api.Plot;

/**
 * Documents on two components, coloured by language, over the regions that a classifier gives to each language. There
 * is at least one document. The grid has the classifier's choice at each of its points, and may be empty.
 */
public record RegionPlot(
        String xTitle, String yTitle, List<String> languages, List<Point> documents, List<Point> grid) {
    public static final double TINT = 0.22;

    private static final int WIDTH = 760;
    private static final int HEIGHT = 560;
    private static final int MOST_DRAWN = 2000;

    /** A place in the plot, and an index into the languages. */
    public record Point(double x, double y, int language) {
        /** The language of a grid point at which the classifier prefers none. */
        public static final int NONE = -1;
    }

    /** The notes say how far the classifier can be trusted, and close the caption. */
    public Plot draw(String title, String notes, Consumer<String> warnings) {
        return Drawing.plot(
                title, caption() + notes, WIDTH, HEIGHT, graphics -> paint(graphics, WIDTH, HEIGHT), warnings);
    }

    /** How to read the plot. */
    public String caption() {
        return "Each mark is a document, in the colour and shape of its true language."
                + (grid.isEmpty()
                        ? ""
                        : " The background has the colour of the language that the classifier chooses there, and is white where it prefers none.")
                + (documents.size() > MOST_DRAWN
                        ? String.format(
                                Locale.ROOT, " At most %,d of each language are drawn, evenly chosen.", MOST_DRAWN)
                        : "");
    }

    /** For a figure that has this plot as one of its panels. */
    public void paint(Graphics2D graphics, int width, int height) {
        XYChart chart = Drawing.chart();
        chart.setXAxisTitle(Drawing.label(xTitle));
        chart.setYAxisTitle(Drawing.label(yTitle));
        double[] xRange = range(Point::x);
        double[] yRange = range(Point::y);
        chart.getStyler()
                .setDefaultSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter)
                .setXAxisMin(xRange[0])
                .setXAxisMax(xRange[1])
                .setYAxisMin(yRange[0])
                .setYAxisMax(yRange[1])
                .setMarkerSize(documents.size() > 500 ? 6 : 9);
        for (int language = 0; language < languages.size(); language++) {
            addSeries(chart, language);
        }
        chart.addAnnotation(Layer.over(this::nameRegions));
        Layer.paintUnder(chart, graphics, width, height, this::paintRegions);
    }

    private void addSeries(XYChart chart, int language) {
        List<Point> all =
                documents.stream().filter(point -> point.language() == language).toList();
        int count = Math.min(all.size(), MOST_DRAWN);
        List<Point> drawn = IntStream.range(0, count)
                .mapToObj(i -> all.get((int) ((long) i * all.size() / count)))
                .toList();
        // A language with no documents keeps its place in the legend, since it may have a region.
        XYSeries series = chart.addSeries(
                String.valueOf(language),
                count == 0
                        ? new double[] {documents.get(0).x()}
                        : drawn.stream().mapToDouble(Point::x).toArray(),
                count == 0
                        ? new double[] {Double.NaN}
                        : drawn.stream().mapToDouble(Point::y).toArray());
        Color colour = Palette.colour(language);
        series.setMarker(Palette.marker(language))
                .setMarkerColor(
                        new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), count > 125 ? 150 : 230))
                .setLabel(Drawing.label(languages.get(language)));
    }

    /** The grid's extent, widened where a document would not show whole. */
    private double[] range(ToDoubleFunction<Point> axis) {
        DoubleSummaryStatistics marks = documents.stream().mapToDouble(axis).summaryStatistics();
        double span = marks.getMax() - marks.getMin();
        double margin = span > 0 ? span * 0.03 : 1;
        DoubleSummaryStatistics all = grid.stream().mapToDouble(axis).summaryStatistics();
        all.accept(marks.getMin() - margin);
        all.accept(marks.getMax() + margin);
        return new double[] {all.getMin(), all.getMax()};
    }

    /** Pale tints are hard to tell apart, so each region has its name at the point that is nearest to its middle. */
    private void nameRegions(Graphics2D graphics, Layer axes) {
        graphics.setFont(Drawing.font(15).deriveFont(Font.BOLD));
        graphics.setColor(Palette.INK);
        grid.stream()
                .filter(point -> point.language() != Point.NONE)
                .collect(Collectors.groupingBy(Point::language))
                .forEach((language, region) -> {
                    int x = axes.x(region.stream().collect(Collectors.averagingDouble(Point::x)));
                    int y = axes.y(region.stream().collect(Collectors.averagingDouble(Point::y)));
                    Point middle = Collections.min(
                            region,
                            Comparator.comparingDouble(
                                    point -> Math.hypot(axes.x(point.x()) - x, axes.y(point.y()) - y)));
                    String name = Drawing.label(languages.get(language));
                    int width = graphics.getFontMetrics().stringWidth(name);
                    int left = Math.max(axes.left(), Math.min(axes.x(middle.x()) - width / 2, axes.right() - width));
                    graphics.drawString(
                            name, left, Math.max(axes.top() + 16, Math.min(axes.y(middle.y()) + 5, axes.bottom() - 5)));
                });
    }

    private void paintRegions(Graphics2D graphics, Layer axes) {
        double[] xs = grid.stream().mapToDouble(Point::x).distinct().sorted().toArray();
        double[] ys = grid.stream().mapToDouble(Point::y).distinct().sorted().toArray();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        for (int first = 0, next = 1; first < grid.size(); first = next++) {
            Point point = grid.get(first);
            int column = Arrays.binarySearch(xs, point.x());
            int row = Arrays.binarySearch(ys, point.y());
            // Cells of one language that follow each other upwards make one rectangle, which keeps an SVG small.
            while (next < grid.size()
                    && row + next - first < ys.length
                    && grid.get(next).equals(new Point(point.x(), ys[row + next - first], point.language()))) {
                next++;
            }
            if (point.language() == Point.NONE) {
                continue;
            }
            int left = axes.x(border(xs, column));
            int top = axes.y(border(ys, row + next - first));
            graphics.setColor(Palette.tint(Palette.colour(point.language()), TINT));
            graphics.fillRect(left, top, axes.x(border(xs, column + 1)) - left, axes.y(border(ys, row)) - top);
        }
    }

    /** Where the cell of this step begins: halfway from the step before. */
    private static double border(double[] steps, int step) {
        return (steps[Math.max(step - 1, 0)] + steps[Math.min(step, steps.length - 1)]) / 2;
    }
}
