package org.lexitally.engine.internal.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Gathers horizontal lines, or points, for one series of a chart. Those with a missing value are left out. */
public final class Strokes {
    private final List<Double> xs = new ArrayList<>();
    private final List<Double> ys = new ArrayList<>();

    public void line(double from, double to, double y) {
        if (!Double.isNaN(from) && !Double.isNaN(to)) {
            // A missing y breaks the line.
            xs.addAll(List.of(from, to, to));
            ys.addAll(List.of(y, y, Double.NaN));
        }
    }

    public void point(double x, double y) {
        if (!Double.isNaN(x)) {
            xs.add(x);
            ys.add(y);
        }
    }

    public void drawLines(XYChart chart, Color colour, float width) {
        XYSeries series = addTo(chart);
        series.setMarker(SeriesMarkers.NONE);
        series.setLineColor(colour);
        series.setLineStyle(new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
        series.setLineWidth(width);
    }

    public void drawPoints(XYChart chart, Color colour, Marker marker) {
        XYSeries series = addTo(chart);
        series.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
        series.setMarker(marker);
        series.setMarkerColor(colour);
    }

    /** XChart refuses an empty series, and one whose name it has. */
    private XYSeries addTo(XYChart chart) {
        String name = String.valueOf(chart.getSeriesCollection().size());
        return xs.isEmpty() ? chart.addSeries(name, List.of(0), List.of(Double.NaN)) : chart.addSeries(name, xs, ys);
    }
}
