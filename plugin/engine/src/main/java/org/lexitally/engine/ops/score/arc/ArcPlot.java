package org.lexitally.engine.ops.score.arc;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.chart.ChartPanel;
import org.lexitally.engine.internal.chart.ChartPanel.Line;
import org.lexitally.engine.internal.chart.ChartPanel.Series;
import org.lexitally.engine.internal.chart.Drawing;
import org.lexitally.engine.internal.chart.Figure;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.chart.Palette;
import org.lexitally.engine.internal.chart.Rows;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.ops.score.arc.MeanArcs.Group;

/** A panel for each curve, with each group's mean and the norm, above one legend. */
final class ArcPlot {
    private static final int MOST_GROUPS = 12;
    private static final int PANELS = Curve.values().length;
    private static final int WIDTH = 320;
    private static final int HEIGHT = 300 + ChartPanel.TITLE_HEIGHT;
    private static final int LEGEND_LINE = 20;
    private static final int MARKER = 7;

    /** How much of a part's width the groups are spread over, so that their intervals do not cover each other. */
    private static final double SPREAD = 0.4;

    private final List<Group> all;
    private final Confidence confidence;

    ArcPlot(List<Group> all, Confidence confidence) {
        this.all = all;
        this.confidence = confidence;
    }

    Plot draw() {
        List<Group> drawn = all.stream().limit(MOST_GROUPS).toList();
        List<ChartPanel> panels = panels(drawn);
        Figure.Image row = Figure.Image.of("", panels, PANELS, WIDTH, HEIGHT, null);
        return new Figure(
                "Mean narrative arcs",
                "Each text's curve is scaled from 0 at its lowest part to 100 at its highest. Points are the means of"
                        + " the texts, with " + Lettering.percent(confidence.level()) + " confidence intervals. The"
                        + " dashed line is the norm, which comes from English stories. Means are flatter than the"
                        + " norm, since texts peak in different parts, so compare the shapes.",
                this::allPanels,
                new Figure.Image(
                        Rows.cut(drawn.size(), all.size(), "groups"),
                        row.width(),
                        HEIGHT + (drawn.size() / PANELS + 1) * LEGEND_LINE + 10,
                        row.painter()
                                .andThen(graphics ->
                                        legend(graphics, panels.get(0).series()))));
    }

    /** Groups that are too many to share their panels each have their own, which can be found by name. */
    private ChartPanel.All allPanels() {
        return new ChartPanel.All(
                all.size() <= MOST_GROUPS
                        ? panels(all)
                        : all.stream()
                                .flatMap(group -> Stream.of(Curve.values())
                                        .map(curve -> panel(group.name + ": " + curve.title, curve, List.of(group))))
                                .toList());
    }

    private List<ChartPanel> panels(List<Group> groups) {
        return Stream.of(Curve.values())
                .map(curve -> panel(curve.title, curve, groups))
                .toList();
    }

    private ChartPanel panel(String title, Curve curve, List<Group> groups) {
        List<Series> series = new ArrayList<>();
        for (Group group : groups) {
            int own = series.size();
            double shift = SPREAD * ((own + 0.5) / groups.size() - 0.5);
            List<double[]> points = group.points(curve).stream()
                    .map(point -> {
                        double mean = point.scaled().mean();
                        double margin = point.margin(confidence);
                        return new double[] {point.part() + shift, mean, mean - margin, mean + margin};
                    })
                    .toList();
            series.add(new Series(name(group), Palette.colour(own).getRGB(), own, Line.SOLID, points));
        }
        double[] norm = curve.norm();
        series.add(new Series(
                "Norm of English stories",
                Palette.GREY.getRGB(),
                Series.NO_MARKER,
                Line.DASHED,
                IntStream.range(0, Curve.PARTS)
                        .mapToObj(part -> new double[] {part + 1, norm[part]})
                        .toList()));
        return new ChartPanel(
                title,
                new ChartPanel.Axis("Part of the text", 0.6, Curve.PARTS + 0.4, true),
                new ChartPanel.Axis("Scaled rate", -4, 104, false),
                series);
    }

    private static String name(Group group) {
        int texts = Stream.of(Curve.values())
                .mapToInt(curve -> group.narrativity(curve).count())
                .max()
                .orElse(0);
        return (group.name.isEmpty() ? "All" : group.name) + " (" + Counted.of(texts, "text") + ")";
    }

    private static void legend(Graphics2D graphics, List<Series> entries) {
        for (int entry = 0; entry < entries.size(); entry++) {
            Series series = entries.get(entry);
            int x = entry % PANELS * WIDTH + 24;
            int y = HEIGHT + entry / PANELS * LEGEND_LINE + LEGEND_LINE / 2;
            graphics.setColor(new Color(series.colour()));
            graphics.setStroke(series.line().stroke());
            graphics.drawLine(x, y, x + 28, y);
            if (series.marker() != Series.NO_MARKER) {
                Palette.marker(series.marker()).paint(graphics, x + 14, y, MARKER);
            }
            graphics.setColor(Palette.INK);
            Lettering.write(graphics, Drawing.label(series.name()), x + 36, y, Lettering.LEFT, WIDTH - 64);
        }
    }
}
