package org.lexitally.engine.ops.compare.agreement;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.style.Styler;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.chart.ChartTable;
import org.lexitally.engine.internal.chart.ChartTable.Cell;
import org.lexitally.engine.internal.chart.ChartTable.Heading;
import org.lexitally.engine.internal.chart.Drawing;
import org.lexitally.engine.internal.chart.Figure;
import org.lexitally.engine.internal.chart.Layer;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.chart.Palette;
import org.lexitally.engine.internal.chart.Rows;

/** A grid of correlations, each in figures on a colour that runs from orange at 0 through white at 0.5 to blue at 1. */
final class HeatMap {
    /** The pairs of ten raters. */
    private static final int MOST_COLUMNS = 45;

    private static final int ROW_HEIGHT = 17;
    private static final int HEADER_HEIGHT = 26;
    private static final int LEGEND_HEIGHT = 74;

    private final List<String> variables = new ArrayList<>();
    private final Set<List<String>> allPairs = new LinkedHashSet<>();
    private final List<Double> values = new ArrayList<>();

    /** Takes the cells row by row. Each variable has the same pairs in the same order, and NaN for a missing value. */
    void add(String variable, List<String> pair, double value) {
        allPairs.add(pair);
        if (pair.equals(allPairs.iterator().next())) {
            variables.add(variable);
        }
        values.add(value);
    }

    private double value(int row, int column) {
        return values.get(row * allPairs.size() + column);
    }

    Plot plot(String title, String caption) {
        return values.isEmpty()
                ? new Figure(
                        "Too many raters to compare each pair",
                        "",
                        this::table,
                        new Figure.Image("", 480, 1, graphics -> {}))
                : new Figure(title, caption, this::table, image());
    }

    /** A row for each variable, or for each pair where those are very many, since rows can be filtered and paged. */
    private ChartTable table() {
        List<String> pairs =
                allPairs.stream().map(pair -> String.join(" – ", pair)).toList();
        boolean turned = pairs.size() > Math.max(MOST_COLUMNS, variables.size());
        List<String> across = turned ? variables : pairs;
        List<String> down = turned ? pairs : variables;
        List<List<Cell>> rows = new ArrayList<>();
        for (int row = 0; row < down.size(); row++) {
            List<Cell> cells = new ArrayList<>(List.of(Cell.of(down.get(row))));
            for (int column = 0; column < across.size(); column++) {
                double value = turned ? value(column, row) : value(row, column);
                cells.add(Cell.of(value).on(colour(value)));
            }
            rows.add(cells);
        }
        return new ChartTable(
                Stream.concat(Stream.of(turned ? "Raters" : "Variable"), across.stream())
                        .map(Heading::of)
                        .toList(),
                rows);
    }

    private static Color colour(double value) {
        return value < 0.5
                ? Palette.tint(Palette.ORANGE, Math.min(1, 1 - 2 * value))
                : Palette.tint(Palette.BLUE, value > 0.5 ? 0.7 * (2 * value - 1) : 0);
    }

    private Figure.Image image() {
        var rows = new Rows(variables, Rows.MOST);
        List<List<String>> pairs = allPairs.stream()
                .limit(MOST_COLUMNS)
                .map(pair -> pair.stream().map(Drawing::label).toList())
                .toList();
        int longest = pairs.stream().mapToInt(Lettering::room).max().orElse(0);
        int cell = Math.max(38, Math.min(longest + 10, 1500 / pairs.size()));
        // Names that would have to be narrowed too much stand upright.
        boolean upright = longest > 1.4 * cell;
        int header = upright ? longest + 4 : HEADER_HEIGHT;
        int width = Math.max(480, pairs.size() * cell + 20);
        int height = rows.size() * ROW_HEIGHT + LEGEND_HEIGHT;
        return new Figure.Image(
                rows.cut() + Rows.cut(pairs.size(), allPairs.size(), "pairs"),
                rows.gutter() + width,
                header + height,
                graphics -> {
                    graphics.translate(rows.gutter(), header);
                    HeatMapChart chart = chart(rows.size(), pairs.size());
                    chart.addAnnotation(Layer.over((over, at) -> label(over, at, rows, pairs, upright, header)));
                    chart.paint(graphics, width, height);
                });
    }

    private HeatMapChart chart(int rows, int columns) {
        var chart = new HeatMapChart(1, 1, Styler.ChartTheme.XChart);
        Drawing.style(chart.getStyler());
        chart.getStyler().setAxisTicksVisible(false);
        chart.getStyler()
                .setMin(0)
                .setMax(1)
                .setRangeColors(new Color[] {colour(0), colour(0.5), colour(1)})
                .setGradientColorColumnWeight(12)
                .setLegendPosition(Styler.LegendPosition.OutsideS)
                .setLegendLayout(Styler.LegendLayout.Horizontal);
        List<Number[]> cells = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                double value = value(row, column);
                // A missing cell is white, and has a dash.
                cells.add(new Number[] {column, rows - 1 - row, Double.isNaN(value) ? 0.5 : value});
            }
        }
        chart.addSeries("r", indexes(columns), indexes(rows), cells);
        return chart;
    }

    private static List<String> indexes(int count) {
        return IntStream.range(0, count).mapToObj(String::valueOf).toList();
    }

    private void label(
            Graphics2D graphics, Layer at, Rows rows, List<List<String>> pairs, boolean upright, int header) {
        rows.name(graphics, at);
        graphics.setFont(Drawing.font(11));
        double cell = (at.right() - at.left()) / (double) pairs.size();
        for (int column = 0; column < pairs.size(); column++) {
            double x = at.left() + (column + 0.5) * cell;
            List<String> pair = pairs.get(column);
            if (upright) {
                var turned = (Graphics2D) graphics.create();
                turned.translate(x, at.top() - 4);
                turned.rotate(-Math.PI / 2);
                Lettering.write(turned, pair.get(0), 0, -6, Lettering.LEFT, header);
                Lettering.write(turned, pair.get(1), 0, 6, Lettering.LEFT, header);
                turned.dispose();
            } else {
                Lettering.write(graphics, pair.get(0), x, at.top() - 22, Lettering.CENTRE, cell - 4);
                Lettering.write(graphics, pair.get(1), x, at.top() - 9, Lettering.CENTRE, cell - 4);
            }
            for (int row = 0; row < rows.size(); row++) {
                double value = value(row, column);
                String figure = Double.isNaN(value) ? "–" : Lettering.figure(value);
                Lettering.write(graphics, figure, x, rows.middle(at, row), Lettering.CENTRE, cell);
            }
        }
    }
}
