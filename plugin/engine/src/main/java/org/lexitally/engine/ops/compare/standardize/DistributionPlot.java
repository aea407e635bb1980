package org.lexitally.engine.ops.compare.standardize;

import java.awt.Graphics2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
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
import org.lexitally.engine.internal.chart.Strokes;

/**
 * Box plots of each variable by group, before and after standardizing. A word count and a rare category share no
 * scale, so each row has its own, and shows the numbers at its two ends.
 */
final class DistributionPlot {
    private static final int MOST_GROUPS = 12;
    private static final int MOST_BOXES = 900;
    private static final int BOX_HEIGHT = 7;
    private static final int PANEL_WIDTH = 330;
    private static final int SHARE_WIDTH = 70;
    private static final int LINE_HEIGHT = 18;

    /** The part of a panel's width that those numbers take, at each end. */
    private static final double END = 0.15;

    private final int allGroups;
    private final List<String> sampled;

    /** Those of the image. */
    private final List<String> groups;

    private final List<List<Distribution>> distributions;
    private final List<VarianceShare> shares;
    private final Rows rows;

    /** The distributions are by variable and group. The grand mean has one group, with an empty name. */
    DistributionPlot(List<String> groupNames, List<List<Distribution>> distributions, List<VarianceShare> shares) {
        this.distributions = distributions;
        this.shares = shares;
        allGroups = groupNames.size();
        sampled = groupNames.stream()
                .limit(distributions.get(0).size())
                .map(name -> name.isEmpty() ? "all rows" : name)
                .toList();
        groups = sampled.stream().limit(MOST_GROUPS).map(Drawing::label).toList();
        rows = new Rows(
                shares.stream()
                        .map(row -> row.variable().replace('\u00a0', ' ').strip())
                        .toList(),
                Math.min(Math.min(distributions.size(), Rows.MOST), MOST_BOXES / groups.size()));
    }

    Plot draw() {
        String caption = String.format(
                Locale.ROOT,
                "A mark is a group's median, its box holds the middle half of the values, and its line runs from"
                        + " the 5th to the 95th percentile. Each variable has its own scale, between the figures at"
                        + " its ends. Share is the part of the variance that lies between groups. A group of more than"
                        + " %,d rows is drawn from a random sample of that size.",
                Distribution.MOST_ROWS);
        String unsampled = sampled.size() == allGroups && distributions.size() == shares.size()
                ? ""
                : String.format(
                        Locale.ROOT,
                        " Only the first %,d variables and %,d groups are sampled.",
                        distributions.size(),
                        sampled.size());
        return new Figure("Distributions before and after standardizing", caption + unsampled, this::table, image());
    }

    private ChartTable table() {
        List<List<Cell>> cells = new ArrayList<>();
        for (int row = 0; row < distributions.size(); row++) {
            List<Distribution> own = distributions.get(row);
            DoubleSummaryStatistics before = scale(own, Distribution::before);
            DoubleSummaryStatistics after = scale(own, Distribution::after);
            for (int group = 0; group < own.size(); group++) {
                cells.add(List.of(
                        Cell.of(shares.get(row).variable()),
                        Cell.of(sampled.get(group)),
                        box(own.get(group).before(), before, group),
                        box(own.get(group).after(), after, group),
                        Cell.of(share(row), shares.get(row).share())));
            }
        }
        return new ChartTable(
                Stream.of("Variable", "Group", "Before", "After", "Share")
                        .map(Heading::of)
                        .toList(),
                cells);
    }

    private static Cell box(List<Double> at, DoubleSummaryStatistics scale, int group) {
        if (!at.stream().allMatch(Double::isFinite)) {
            return Cell.of("missing", Double.NaN);
        }
        int colour = Palette.colour(group).getRGB();
        List<ChartTable.Span> spans = List.of(
                new ChartTable.Span(at.get(0), at.get(4), 1, colour),
                new ChartTable.Span(
                        at.get(1),
                        at.get(3),
                        10,
                        Palette.tint(Palette.colour(group), 0.5).getRGB()));
        String text = "median " + figure(at.get(2)) + ", quartiles " + figure(at.get(1)) + " and " + figure(at.get(3))
                + ", 5th and 95th percentiles " + figure(at.get(0)) + " and " + figure(at.get(4));
        return Cell.of(text, at.get(2))
                .drawnAs(
                        new ChartTable.Mark(ChartTable.Scale.of(scale.getMin(), scale.getMax()), colour, group, spans));
    }

    private static DoubleSummaryStatistics scale(List<Distribution> row, Function<Distribution, List<Double>> side) {
        return row.stream()
                .flatMap(distribution -> side.apply(distribution).stream())
                .mapToDouble(Double::doubleValue)
                .filter(Double::isFinite)
                .summaryStatistics();
    }

    private String share(int row) {
        double part = shares.get(row).share();
        return Double.isNaN(part) ? "–" : String.format(Locale.ROOT, "%.0f%%", 100 * part);
    }

    private Figure.Image image() {
        int width = rows.gutter() + 2 * PANEL_WIDTH + SHARE_WIDTH;
        int keyWidth = Lettering.room(groups) + 36;
        int keysInLine = Math.max(1, (width - 10) / keyWidth);
        int header = ((groups.size() - 1) / keysInLine + 2) * LINE_HEIGHT;
        int height = rows.size() * Math.max(LINE_HEIGHT, (groups.size() + 1) * BOX_HEIGHT) + 20;
        return new Figure.Image(
                rows.cut() + Rows.cut(groups.size(), allGroups, "groups"), width, header + height, graphics -> {
                    drawKey(graphics, keyWidth, keysInLine);
                    graphics.translate(rows.gutter(), header);
                    XYChart before = panel("Before", Distribution::before);
                    before.addAnnotation(Layer.over(rows::name));
                    before.paint(graphics, PANEL_WIDTH, height);
                    graphics.translate(PANEL_WIDTH, 0);
                    XYChart after = panel("After", Distribution::after);
                    after.addAnnotation(Layer.over(this::drawShares));
                    after.paint(graphics, PANEL_WIDTH, height);
                });
    }

    private void drawKey(Graphics2D graphics, int keyWidth, int keysInLine) {
        for (int group = 0; group < groups.size(); group++) {
            int x = 16 + group % keysInLine * keyWidth;
            int y = 8 + group / keysInLine * LINE_HEIGHT;
            graphics.setColor(Palette.colour(group));
            Palette.marker(group).paint(graphics, x, y, 9);
            graphics.setColor(Palette.INK);
            Lettering.write(graphics, groups.get(group), x + 10, y, Lettering.LEFT, keyWidth - 20);
        }
    }

    private XYChart panel(String title, Function<Distribution, List<Double>> side) {
        XYChart chart = Drawing.chart();
        chart.getStyler().setLegendVisible(false).setMarkerSize(BOX_HEIGHT);
        chart.getStyler().setXAxisMin(0.0).setXAxisMax(1.0).setAxisTicksVisible(false);
        chart.getStyler().setYAxisMin((double) -rows.size()).setYAxisMax(0.0);
        List<DoubleSummaryStatistics> scales =
                distributions.stream().map(row -> scale(row, side)).toList();
        for (int group = 0; group < groups.size(); group++) {
            var whiskers = new Strokes();
            var boxes = new Strokes();
            var medians = new Strokes();
            for (int row = 0; row < rows.size(); row++) {
                DoubleSummaryStatistics scale = scales.get(row);
                double[] x = side.apply(distributions.get(row).get(group)).stream()
                        .mapToDouble(value -> place(value, scale))
                        .toArray();
                double y = -row - (group + 1.0) / (groups.size() + 1);
                whiskers.line(x[0], x[4], y);
                boxes.line(x[1], x[3], y);
                medians.point(x[2], y);
            }
            whiskers.drawLines(chart, Palette.colour(group), 1);
            boxes.drawLines(chart, Palette.tint(Palette.colour(group), 0.5), BOX_HEIGHT - 2);
            medians.drawPoints(chart, Palette.colour(group), Palette.marker(group));
        }
        chart.addAnnotation(Layer.over((graphics, at) -> drawLabels(graphics, at, title, scales)));
        return chart;
    }

    private static double place(double value, DoubleSummaryStatistics scale) {
        double span = scale.getMax() - scale.getMin();
        return span == 0 && !Double.isNaN(value) ? 0.5 : END + (1 - 2 * END) * (value - scale.getMin()) / span;
    }

    private void drawLabels(Graphics2D graphics, Layer at, String title, List<DoubleSummaryStatistics> scales) {
        int width = at.right() - at.left();
        graphics.setColor(Palette.INK);
        graphics.setFont(Drawing.font(12));
        Lettering.write(graphics, title, at.left() + width / 2.0, at.top() - 10, Lettering.CENTRE, width);
        graphics.setFont(Drawing.font(10));
        double room = END * width - 8;
        for (int row = 0; row < rows.size(); row++) {
            double y = rows.middle(at, row);
            if (row > 0) {
                graphics.setColor(Palette.RULE);
                graphics.fillRect(at.left() + 1, (int) (y + rows.middle(at, row - 1)) / 2, width - 1, 1);
            }
            graphics.setColor(Palette.GREY);
            DoubleSummaryStatistics scale = scales.get(row);
            if (scale.getCount() == 0) {
                Lettering.write(graphics, "missing", at.x(0.5), y, Lettering.CENTRE, width);
            } else {
                Lettering.write(graphics, figure(scale.getMin()), at.x(END) - 6, y, Lettering.RIGHT, room);
                Lettering.write(graphics, figure(scale.getMax()), at.x(1 - END) + 6, y, Lettering.LEFT, room);
            }
        }
    }

    private static String figure(double value) {
        BigDecimal rounded =
                new BigDecimal(value, new MathContext(Math.abs(value) < 1000 ? 3 : 4)).stripTrailingZeros();
        return rounded.toPlainString().length() > 8 ? rounded.toString() : rounded.toPlainString();
    }

    private void drawShares(Graphics2D graphics, Layer at) {
        graphics.setColor(Palette.INK);
        graphics.setFont(Drawing.font(12));
        int x = at.right() + SHARE_WIDTH - 16;
        Lettering.write(graphics, "Share", x, at.top() - 10, Lettering.RIGHT, SHARE_WIDTH);
        for (int row = 0; row < rows.size(); row++) {
            Lettering.write(graphics, share(row), x, rows.middle(at, row), Lettering.RIGHT, SHARE_WIDTH);
        }
    }
}
