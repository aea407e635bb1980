package org.lexitally.engine.internal.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.knowm.xchart.style.Styler.LegendPosition;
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
    public Plot draw(String title, String notes) {
        List<ChartPanel> panels = List.of(panel(""));
        return new Figure(
                title,
                caption() + notes,
                () -> new ChartPanel.All(panels),
                Figure.Image.of("", panels, 1, WIDTH, HEIGHT, LegendPosition.OutsideE));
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

    public ChartPanel panel(String title) {
        ChartPanel.Axis x = axis(xTitle, Point::x);
        ChartPanel.Axis y = axis(yTitle, Point::y);
        List<ChartPanel.Series> series =
                IntStream.range(0, languages.size()).mapToObj(this::series).toList();
        return new ChartPanel(title, List.of(), x, y, series, regions(), names(x, y));
    }

    /** A language with no documents keeps its place in the legend, since it may have a region. */
    private ChartPanel.Series series(int language) {
        List<Point> all =
                documents.stream().filter(point -> point.language() == language).toList();
        int count = Math.min(all.size(), MOST_DRAWN);
        return new ChartPanel.Series(
                languages.get(language),
                Palette.translucent(Palette.colour(language), count > 125 ? 150 : 230),
                language,
                ChartPanel.Line.NONE,
                IntStream.range(0, count)
                        .mapToObj(i -> all.get((int) ((long) i * all.size() / count)))
                        .map(point -> new double[] {point.x(), point.y()})
                        .toList());
    }

    /** The grid's extent, widened where a document would not show whole. */
    private ChartPanel.Axis axis(String title, ToDoubleFunction<Point> place) {
        DoubleSummaryStatistics marks = documents.stream().mapToDouble(place).summaryStatistics();
        double span = marks.getMax() - marks.getMin();
        double margin = span > 0 ? span * 0.03 : 1;
        DoubleSummaryStatistics all = grid.stream().mapToDouble(place).summaryStatistics();
        all.accept(marks.getMin() - margin);
        all.accept(marks.getMax() + margin);
        return new ChartPanel.Axis(title, all.getMin(), all.getMax(), false);
    }

    /** Pale tints are hard to tell apart, so each region has its name at the point that is nearest to its middle. */
    private List<ChartPanel.Label> names(ChartPanel.Axis across, ChartPanel.Axis up) {
        List<ChartPanel.Label> names = new ArrayList<>();
        grid.stream()
                .filter(point -> point.language() != Point.NONE)
                .collect(Collectors.groupingBy(Point::language))
                .forEach((language, region) -> {
                    double x = region.stream().collect(Collectors.averagingDouble(Point::x));
                    double y = region.stream().collect(Collectors.averagingDouble(Point::y));
                    Point middle = Collections.min(
                            region,
                            Comparator.comparingDouble(point -> Math.hypot(
                                    (point.x() - x) / (across.max() - across.min()),
                                    (point.y() - y) / (up.max() - up.min()))));
                    names.add(new ChartPanel.Label(languages.get(language), middle.x(), middle.y()));
                });
        return names;
    }

    private List<ChartPanel.Area> regions() {
        double[] xs = grid.stream().mapToDouble(Point::x).distinct().sorted().toArray();
        double[] ys = grid.stream().mapToDouble(Point::y).distinct().sorted().toArray();
        List<ChartPanel.Area> regions = new ArrayList<>();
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
            if (point.language() != Point.NONE) {
                double left = border(xs, column);
                double right = border(xs, column + 1);
                double bottom = border(ys, row);
                double top = border(ys, row + next - first);
                regions.add(new ChartPanel.Area(
                        Palette.tint(Palette.colour(point.language()), TINT).getRGB(),
                        List.of(new double[][] {{left, bottom}, {right, bottom}, {right, top}, {left, top}})));
            }
        }
        return regions;
    }

    /** Where the cell of this step begins: halfway from the step before. */
    private static double border(double[] steps, int step) {
        return (steps[Math.max(step - 1, 0)] + steps[Math.min(step, steps.length - 1)]) / 2;
    }
}
