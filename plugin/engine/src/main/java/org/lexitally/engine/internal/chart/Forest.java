package org.lexitally.engine.internal.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.chart.ChartTable.Cell;
import org.lexitally.engine.internal.chart.ChartTable.Heading;

/**
 * A forest plot: a row for each estimate with its limits, over named bands. What lies beyond the axis is an arrowhead at its
 * end, and the figures beside each row say where it is.
 *
 * @param estimates by row, and within a row by series
 * @param series the names of the estimates that share each row. With several, a legend takes the figures' place.
 * @param rules the values that get a dashed line
 */
public record Forest(
        String axisTitle,
        double min,
        double max,
        List<Band> bands,
        List<Estimate> estimates,
        List<String> series,
        List<Double> rules) {
    private static final int MOST_SERIES = 12;
    private static final int SERIES_HEIGHT = 7;

    /** A narrower band has no room for its name. */
    private static final int NARROWEST_NAMED = 24;

    private static final int ROW_HEIGHT = 17;
    private static final int CHART_WIDTH = 540;
    private static final int FIGURES_WIDTH = 140;
    private static final int HEADER_HEIGHT = 12;
    private static final int AXIS_HEIGHT = 62;

    /** A shaded range of the axis. A greater depth gives a darker shade. */
    public record Band(String name, double from, double to, int depth) {}

    /** Any of the numbers may be NaN. */
    public record Estimate(String label, double value, double lower, double upper) {
        String figures() {
            return Lettering.figures(value, lower, upper);
        }
    }

    /** With one estimate in each row. */
    public Forest(String axisTitle, double min, double max, List<Band> bands, List<Estimate> estimates) {
        this(axisTitle, min, max, bands, estimates, List.of(""), List.of());
    }

    private int shownSeries() {
        return Math.min(series.size(), MOST_SERIES);
    }

    /**
     * As an image, and as a table for a page.
     *
     * @param names what the rows stand for, such as "Variable", and then what the series do, if there can be several
     */
    public Plot plot(String title, String caption, String... names) {
        return new Figure(title, caption, () -> table(names), image());
    }

    /** A row for each estimate, so that each can be sorted and filtered by itself. */
    public ChartTable table(String... names) {
        boolean several = series.size() > 1;
        List<Heading> columns = new ArrayList<>(List.of(Heading.of(names[0])));
        if (several) {
            columns.add(Heading.of(names[1]));
        }
        columns.add(new Heading(axisTitle, new ChartTable.Scale(min, max, bands, rules)));
        Stream.of("Estimate", "Lower", "Upper").map(Heading::of).forEach(columns::add);
        List<List<Cell>> rows = new ArrayList<>();
        for (Estimate estimate : estimates) {
            int own = rows.size() % series.size();
            List<Cell> row = new ArrayList<>(List.of(Cell.of(estimate.label)));
            if (several) {
                row.add(Cell.of(series.get(own)));
            }
            int colour = colour(own).getRGB();
            var limits = new ChartTable.Span(estimate.lower, estimate.upper, 1.5, colour);
            row.add(Cell.of(estimate.figures(), estimate.value)
                    .drawnAs(new ChartTable.Mark(null, colour, own, List.of(limits))));
            row.addAll(List.of(Cell.of(estimate.value), Cell.of(estimate.lower), Cell.of(estimate.upper)));
            rows.add(row);
        }
        return new ChartTable(columns, rows);
    }

    public Figure.Image image() {
        var rows = new Rows(
                IntStream.range(0, estimates.size() / series.size())
                        .mapToObj(row -> estimates.get(row * series.size()).label())
                        .toList(),
                Rows.MOST);
        int rowHeight = Math.max(ROW_HEIGHT, (shownSeries() + 1) * SERIES_HEIGHT);
        int height = Math.max(Math.max(2, shownSeries()) * ROW_HEIGHT, rows.size() * rowHeight) + AXIS_HEIGHT;
        return new Figure.Image(
                rows.cut() + Rows.cut(shownSeries(), series.size(), "series"),
                rows.gutter() + CHART_WIDTH + FIGURES_WIDTH,
                HEADER_HEIGHT + height,
                graphics -> {
                    graphics.translate(rows.gutter(), HEADER_HEIGHT);
                    Layer.paintUnder(chart(rows), graphics, CHART_WIDTH, height, (under, at) -> shade(under, at, rows));
                });
    }

    private Color colour(int own) {
        return series.size() == 1 ? Palette.INK : Palette.colour(own);
    }

    /** Where the estimate with this index stands on the image's vertical axis. */
    private double height(int index) {
        int row = index / series.size();
        return -row - (index % series.size() + 1.0) / (shownSeries() + 1);
    }

    private XYChart chart(Rows rows) {
        XYChart chart = Drawing.chart();
        chart.setXAxisTitle(axisTitle);
        double margin = (max - min) / 80;
        chart.getStyler().setLegendVisible(false).setMarkerSize(8);
        chart.getStyler().setXAxisMin(min - margin).setXAxisMax(max + margin).setXAxisTickMarkSpacingHint(50);
        chart.getStyler().setXAxisDecimalPattern("0.###");
        chart.getStyler().setYAxisMin((double) -rows.size()).setYAxisMax(0.0).setYAxisTicksVisible(false);
        for (int own = 0; own < shownSeries(); own++) {
            var limits = new Strokes();
            var within = new Strokes();
            for (int at = own; at < rows.size() * series.size(); at += series.size()) {
                Estimate estimate = estimates.get(at);
                limits.line(clamp(estimate.lower(), margin), clamp(estimate.upper(), margin), height(at));
                within.point(isBeyond(estimate) ? Double.NaN : estimate.value(), height(at));
            }
            limits.drawLines(chart, colour(own), 1.5f);
            within.drawPoints(chart, colour(own), Palette.marker(own));
        }
        chart.addAnnotation(Layer.over((graphics, at) -> arrowheads(graphics, at, rows)));
        chart.addAnnotation(Layer.over((graphics, at) -> label(graphics, at, rows)));
        return chart;
    }

    private boolean isBeyond(Estimate estimate) {
        return estimate.value() < min || estimate.value() > max;
    }

    private void arrowheads(Graphics2D graphics, Layer at, Rows rows) {
        for (int index = 0; index < rows.size() * series.size(); index++) {
            if (index % series.size() < shownSeries() && isBeyond(estimates.get(index))) {
                boolean left = estimates.get(index).value() < min;
                int tip = left ? at.left() : at.right();
                int base = tip + (left ? 10 : -10);
                int y = at.y(height(index));
                graphics.setColor(colour(index % series.size()));
                graphics.fillPolygon(new int[] {tip, base, base}, new int[] {y, y - 4, y + 4}, 3);
            }
        }
    }

    private double clamp(double value, double margin) {
        return Math.max(min - margin, Math.min(max + margin, value));
    }

    private int edge(Layer at, double value) {
        return value <= min ? at.left() : value >= max ? at.right() : at.x(value);
    }

    private void shade(Graphics2D graphics, Layer at, Rows rows) {
        for (Band band : bands) {
            int left = edge(at, band.from());
            graphics.setColor(Palette.tint(Palette.BLUE, 0.14 * band.depth()));
            graphics.fillRect(left, at.top(), edge(at, band.to()) - left, at.bottom() - at.top());
        }
        graphics.setColor(Palette.FAINT);
        for (int row = 0; row < rows.size(); row++) {
            // With one series a line runs through each row, and with several it separates the rows.
            int y = series.size() == 1 ? (int) rows.middle(at, row) : at.y(-row);
            graphics.fillRect(at.left(), y, at.right() - at.left(), 1);
        }
        graphics.setColor(Palette.GREY);
        graphics.setStroke(new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 0, new float[] {4, 3}, 0));
        rules.stream()
                .filter(rule -> rule > min && rule < max)
                .forEach(rule -> graphics.drawLine(at.x(rule), at.top(), at.x(rule), at.bottom()));
    }

    private void label(Graphics2D graphics, Layer at, Rows rows) {
        rows.name(graphics, at);
        graphics.setFont(Drawing.font(11));
        for (Band band : bands) {
            int left = edge(at, band.from());
            int width = edge(at, band.to()) - left;
            // The last band's name may extend to the right, above the figures.
            boolean runsOn = band.to() >= max && width < Lettering.room(List.of(band.name()));
            if (runsOn) {
                Lettering.write(graphics, band.name(), left + 2, at.top() - 9, Lettering.LEFT, FIGURES_WIDTH);
            } else if (width >= NARROWEST_NAMED) {
                Lettering.write(graphics, band.name(), left + width / 2.0, at.top() - 9, Lettering.CENTRE, width);
            }
        }
        if (series.size() > 1) {
            legend(graphics, at);
            return;
        }
        for (int row = 0; row < rows.size(); row++) {
            Lettering.write(
                    graphics,
                    estimates.get(row).figures(),
                    at.right() + 8,
                    rows.middle(at, row),
                    Lettering.LEFT,
                    FIGURES_WIDTH - 4);
        }
    }

    private void legend(Graphics2D graphics, Layer at) {
        for (int own = 0; own < shownSeries(); own++) {
            double y = at.top() + (own + 0.5) * ROW_HEIGHT;
            graphics.setColor(Palette.colour(own));
            Palette.marker(own).paint(graphics, at.right() + 14, y, 8);
            graphics.setColor(Palette.INK);
            Lettering.write(
                    graphics, Drawing.label(series.get(own)), at.right() + 24, y, Lettering.LEFT, FIGURES_WIDTH - 20);
        }
    }
}
