package org.lexitally.engine.plot;

import java.awt.Graphics2D;
import java.util.List;
import java.util.function.Consumer;
import org.knowm.xchart.XYChart;

/**
 * A forest plot: a row for each estimate with its limits, over named bands. What lies beyond the axis is drawn at its
 * end, and the figures beside each row say where it is.
 */
record Forest(String axisTitle, double min, double max, List<Band> bands, List<Estimate> estimates) {
    private static final int ROW_HEIGHT = 17;
    private static final int CHART_WIDTH = 540;
    private static final int FIGURES_WIDTH = 140;
    private static final int HEADER_HEIGHT = 12;
    private static final int AXIS_HEIGHT = 62;

    record Band(String name, double from, double to) {}

    /** Any of the numbers may be NaN. */
    record Estimate(String label, double value, double lower, double upper) {}

    Plot plot(String title, String caption, Consumer<String> warnings) {
        var rows = new Rows(estimates.stream().map(Estimate::label).toList(), Rows.MOST);
        int height = Math.max(2, rows.size()) * ROW_HEIGHT + AXIS_HEIGHT;
        return Drawing.plot(
                title + rows.cut(),
                caption,
                rows.gutter() + CHART_WIDTH + FIGURES_WIDTH,
                HEADER_HEIGHT + height,
                graphics -> {
                    graphics.translate(rows.gutter(), HEADER_HEIGHT);
                    chart(rows).paint(graphics, CHART_WIDTH, height);
                },
                warnings);
    }

    private XYChart chart(Rows rows) {
        XYChart chart = Drawing.chart();
        chart.setXAxisTitle(axisTitle);
        double margin = (max - min) / 80;
        chart.getStyler().setLegendVisible(false).setMarkerSize(8);
        chart.getStyler().setXAxisMin(min - margin).setXAxisMax(max + margin).setXAxisTickMarkSpacingHint(50);
        chart.getStyler().setYAxisMin((double) -rows.size()).setYAxisMax(0.0).setYAxisTicksVisible(false);
        var limits = new Strokes();
        var within = new Strokes();
        var beyond = new Strokes();
        for (int row = 0; row < rows.size(); row++) {
            Estimate estimate = estimates.get(row);
            double y = -row - 0.5;
            limits.line(clamp(estimate.lower(), margin), clamp(estimate.upper(), margin), y);
            (estimate.value() < min || estimate.value() > max ? beyond : within).point(clamp(estimate.value(), 0), y);
        }
        limits.drawLines(chart, Palette.INK, 1.5f);
        within.drawPoints(chart, Palette.INK, Palette.marker(0));
        beyond.drawPoints(chart, Palette.VERMILION, Palette.marker(3));
        chart.addAnnotation(Layer.under((graphics, at) -> shade(graphics, at, rows)));
        chart.addAnnotation(Layer.over((graphics, at) -> letter(graphics, at, rows)));
        return chart;
    }

    private double clamp(double value, double margin) {
        return Math.max(min - margin, Math.min(max + margin, value));
    }

    private int edge(Layer at, double value) {
        return value <= min ? at.left() : value >= max ? at.right() : at.x(value);
    }

    private void shade(Graphics2D graphics, Layer at, Rows rows) {
        graphics.setColor(Palette.FAINT);
        for (int row = 0; row < rows.size(); row++) {
            graphics.fillRect(at.left(), (int) rows.middle(at, row), at.right() - at.left(), 1);
        }
        for (int i = 0; i < bands.size(); i++) {
            int left = edge(at, bands.get(i).from());
            graphics.setColor(Palette.tint(Palette.BLUE, 0.14 * i));
            graphics.fillRect(left, at.top(), edge(at, bands.get(i).to()) - left, at.bottom() - at.top());
        }
    }

    private void letter(Graphics2D graphics, Layer at, Rows rows) {
        rows.name(graphics, at);
        graphics.setFont(Drawing.font(11));
        for (Band band : bands) {
            int left = edge(at, band.from());
            int width = edge(at, band.to()) - left;
            // The last band's name can run on, over the figures.
            boolean runsOn = band.to() >= max && width < Lettering.room(List.of(band.name()));
            if (runsOn) {
                Lettering.write(graphics, band.name(), left + 2, at.top() - 9, Lettering.LEFT, FIGURES_WIDTH);
            } else {
                Lettering.write(graphics, band.name(), left + width / 2.0, at.top() - 9, Lettering.CENTRE, width);
            }
        }
        for (int row = 0; row < rows.size(); row++) {
            Lettering.write(
                    graphics,
                    figures(estimates.get(row)),
                    at.right() + 8,
                    rows.middle(at, row),
                    Lettering.LEFT,
                    FIGURES_WIDTH - 4);
        }
    }

    private static String figures(Estimate estimate) {
        if (Double.isNaN(estimate.value())) {
            return "missing";
        }
        String value = Lettering.figure(estimate.value());
        return Double.isNaN(estimate.lower()) || Double.isNaN(estimate.upper())
                ? value
                : value + "  [" + Lettering.figure(estimate.lower()) + ", " + Lettering.figure(estimate.upper()) + "]";
    }
}
