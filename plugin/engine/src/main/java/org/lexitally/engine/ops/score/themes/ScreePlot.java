package org.lexitally.engine.ops.score.themes;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.knowm.xchart.style.Styler.LegendPosition;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.chart.ChartPanel;
import org.lexitally.engine.internal.chart.ChartPanel.Line;
import org.lexitally.engine.internal.chart.ChartPanel.Series;
import org.lexitally.engine.internal.chart.Figure;
import org.lexitally.engine.internal.chart.Palette;
import org.lexitally.engine.internal.chart.Rows;

/** The eigenvalues in their order, with the limit of parallel analysis. */
final class ScreePlot {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 360;

    /** Enough to show where the curve levels off. */
    private static final int FEWEST_SHOWN = 30;

    private ScreePlot() {}

    static Plot draw(Themes themes) {
        int all = themes.eigenvalues.length;
        int shown = Math.min(all, Math.max(FEWEST_SHOWN, 2 * Math.max(themes.count, themes.aboveChance)));
        List<ChartPanel> first = List.of(panel(themes, shown, ""));
        return new Figure(
                "Scree plot",
                "The eigenvalues before rotation. Unrelated words seldom pass the dashed line, unless they are"
                        + " very rare. In a large corpus even weak components pass it, so also look for where the curve"
                        + " levels off.",
                () -> new ChartPanel.All(
                        shown == all
                                ? first
                                : List.of(
                                        panel(themes, shown, "The first components"),
                                        panel(themes, all, "All components"))),
                Figure.Image.of(Rows.cut(shown, all, "components"), first, 1, WIDTH, HEIGHT, LegendPosition.InsideNE));
    }

    private static ChartPanel panel(Themes themes, int shown, String title) {
        List<double[]> points = IntStream.range(0, shown)
                .mapToObj(component -> new double[] {component + 1, themes.eigenvalues[component]})
                .toList();
        List<Series> series = new ArrayList<>();
        series.add(new Series("Kept as themes", Palette.BLUE.getRGB(), 0, Line.SOLID, points.subList(0, themes.count)));
        if (shown > themes.count) {
            series.add(
                    new Series("Not kept", Palette.GREY.getRGB(), 3, Line.SOLID, points.subList(themes.count, shown)));
        }
        double limit = themes.chanceLimit;
        series.add(Series.straight(
                "Chance limit", Palette.ORANGE, Line.DASHED, new double[] {0, limit}, new double[] {shown + 1, limit}));
        return new ChartPanel(
                title,
                new ChartPanel.Axis("Component", 0, shown + 1, true),
                new ChartPanel.Axis("Eigenvalue", 0, 1.08 * Math.max(themes.eigenvalues[0], limit), false),
                series);
    }
}
