package org.lexitally.engine.ops.score.themes;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler.LegendPosition;
import org.knowm.xchart.style.markers.SeriesMarkers;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.chart.Drawing;
import org.lexitally.engine.internal.chart.Palette;
import org.lexitally.engine.internal.chart.Rows;

/** The eigenvalues in their order, with the limit of parallel analysis. */
final class ScreePlot {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 360;

    /** Enough to show where the curve levels off. */
    private static final int FEWEST_SHOWN = 30;

    private static final BasicStroke DASHED =
            new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {6, 5}, 0);

    private ScreePlot() {}

    static Plot draw(Themes themes, Consumer<String> warnings) {
        int all = themes.eigenvalues.length;
        int shown = Math.min(all, Math.max(FEWEST_SHOWN, 2 * Math.max(themes.count, themes.aboveChance)));
        return Drawing.plot(
                "Scree plot" + Rows.cut(shown, all, "components"),
                "The eigenvalues before rotation. Unrelated words seldom pass the dashed line, unless they are"
                        + " very rare. In a large corpus even weak components pass it, so also look for where the curve"
                        + " levels off.",
                WIDTH,
                HEIGHT,
                graphics -> chart(themes, shown).paint(graphics, WIDTH, HEIGHT),
                warnings);
    }

    private static XYChart chart(Themes themes, int shown) {
        XYChart chart = Drawing.chart();
        chart.setXAxisTitle("Component");
        chart.setYAxisTitle("Eigenvalue");
        chart.getStyler().setLegendPosition(LegendPosition.InsideNE).setMarkerSize(7);
        chart.getStyler().setXAxisMin(0.0).setXAxisMax(shown + 1.0).setXAxisDecimalPattern("0");
        chart.getStyler().setXAxisTickMarkSpacingHint(Math.max(60, WIDTH / shown));
        chart.getStyler().setYAxisMin(0.0).setYAxisMax(1.08 * Math.max(themes.eigenvalues[0], themes.chanceLimit));
        points(chart, "Kept as themes", themes, 0, themes.count, Palette.BLUE).setMarker(SeriesMarkers.CIRCLE);
        if (shown > themes.count) {
            points(chart, "Not kept", themes, themes.count, shown, Palette.GREY).setMarker(SeriesMarkers.DIAMOND);
        }
        double[] limit = {themes.chanceLimit, themes.chanceLimit};
        chart.addSeries("Chance limit", new double[] {0, shown + 1}, limit)
                .setMarker(SeriesMarkers.NONE)
                .setLineColor(Palette.ORANGE)
                .setLineStyle(DASHED);
        return chart;
    }

    private static XYSeries points(XYChart chart, String name, Themes themes, int from, int to, Color colour) {
        XYSeries series = chart.addSeries(
                name,
                IntStream.rangeClosed(from + 1, to).asDoubleStream().toArray(),
                Arrays.copyOfRange(themes.eigenvalues, from, to));
        series.setMarkerColor(colour).setLineColor(colour).setLineStyle(new BasicStroke(1.2f));
        return series;
    }
}
