package org.lexitally.engine.ops.score.arc;

import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.markers.SeriesMarkers;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.chart.Drawing;
import org.lexitally.engine.internal.chart.Layer;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.chart.Palette;
import org.lexitally.engine.internal.chart.Rows;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.ops.score.arc.MeanArcs.Group;
import org.lexitally.engine.ops.score.arc.MeanArcs.Point;

/** A panel for each curve, with each group's mean and the norm, above one legend. */
final class ArcPlot {
    private static final int MOST_GROUPS = 12;
    private static final int PANELS = Curve.values().length;
    private static final int WIDTH = 320;
    private static final int HEIGHT = 300;
    private static final int HEADER = 22;
    private static final int LEGEND_LINE = 20;
    private static final int MARKER = 7;

    /** How much of a part's width the groups are spread over, so that their intervals do not cover each other. */
    private static final double SPREAD = 0.4;

    private static final BasicStroke SOLID = new BasicStroke(1.8f);
    private static final BasicStroke DASHED =
            new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {6, 5}, 0);

    private final int allGroups;
    private final List<Group> groups;
    private final Confidence confidence;

    ArcPlot(List<Group> all, Confidence confidence) {
        allGroups = all.size();
        groups = all.stream().limit(MOST_GROUPS).toList();
        this.confidence = confidence;
    }

    Plot draw(Consumer<String> warnings) {
        return Drawing.plot(
                "Mean narrative arcs" + Rows.cut(groups.size(), allGroups, "groups"),
                "Each text's curve is scaled from 0 at its lowest part to 100 at its highest. Points are the means of"
                        + " the texts, with " + Lettering.percent(confidence.level()) + " confidence intervals. The"
                        + " dashed line is the norm, which comes from English stories. Means are flatter than the"
                        + " norm, since texts peak in different parts, so compare the shapes.",
                PANELS * WIDTH,
                HEADER + HEIGHT + (groups.size() / PANELS + 1) * LEGEND_LINE + 10,
                this::paint,
                warnings);
    }

    private void paint(Graphics2D graphics) {
        for (Curve curve : Curve.values()) {
            var panel = (Graphics2D) graphics.create(curve.index * WIDTH, 0, WIDTH, HEADER + HEIGHT);
            panel.setFont(Drawing.font(13).deriveFont(Font.BOLD));
            Lettering.write(panel, curve.title, WIDTH / 2.0 + 24, 14, Lettering.CENTRE, WIDTH - 64);
            panel.translate(0, HEADER);
            chart(curve).paint(panel, WIDTH, HEIGHT);
            panel.dispose();
        }
        for (int entry = 0; entry <= groups.size(); entry++) {
            legend(graphics, entry);
        }
    }

    /** The groups come first, and then the norm. */
    private void legend(Graphics2D graphics, int entry) {
        int x = entry % PANELS * WIDTH + 24;
        int y = HEADER + HEIGHT + entry / PANELS * LEGEND_LINE + LEGEND_LINE / 2;
        boolean isNorm = entry == groups.size();
        graphics.setColor(isNorm ? Palette.GREY : Palette.colour(entry));
        graphics.setStroke(isNorm ? DASHED : SOLID);
        graphics.drawLine(x, y, x + 28, y);
        String text = "Norm of English stories";
        if (!isNorm) {
            Palette.marker(entry).paint(graphics, x + 14, y, MARKER);
            Group group = groups.get(entry);
            int texts = Stream.of(Curve.values())
                    .mapToInt(curve -> group.narrativity(curve).count())
                    .max()
                    .orElse(0);
            text = (group.name.isEmpty() ? "All" : Drawing.label(group.name)) + " (" + Counted.of(texts, "text") + ")";
        }
        graphics.setColor(Palette.INK);
        Lettering.write(graphics, text, x + 36, y, Lettering.LEFT, WIDTH - 64);
    }

    private XYChart chart(Curve curve) {
        XYChart chart = Drawing.chart();
        chart.setXAxisTitle("Part of the text");
        chart.setYAxisTitle("Scaled rate");
        chart.getStyler().setLegendVisible(false).setMarkerSize(MARKER);
        chart.getStyler().setXAxisMin(0.6).setXAxisMax(Curve.PARTS + 0.4);
        chart.getStyler().setYAxisMin(-4.0).setYAxisMax(104.0);
        chart.getStyler().setXAxisTickMarkSpacingHint(50);
        XYSeries norm = chart.addSeries("norm", places(0), curve.norm());
        norm.setMarker(SeriesMarkers.NONE).setLineColor(Palette.GREY).setLineStyle(DASHED);
        for (int i = 0; i < groups.size(); i++) {
            double[] means = groups.get(i).points(curve).stream()
                    .mapToDouble(point -> point.scaled().mean())
                    .toArray();
            XYSeries series = chart.addSeries(String.valueOf(i), places(shift(i)), means);
            series.setMarker(Palette.marker(i)).setMarkerColor(Palette.colour(i));
            series.setLineColor(Palette.colour(i)).setLineStyle(SOLID);
        }
        chart.addAnnotation(Layer.over((graphics, axes) -> intervals(graphics, axes, curve)));
        return chart;
    }

    /** An interval of few texts can reach beyond the scale, and is drawn only within it. */
    private void intervals(Graphics2D graphics, Layer axes, Curve curve) {
        graphics.setStroke(new BasicStroke(1));
        for (int i = 0; i < groups.size(); i++) {
            graphics.setColor(Palette.colour(i));
            for (Point point : groups.get(i).points(curve)) {
                double margin = point.margin(confidence);
                if (!Double.isNaN(margin)) {
                    double x = axes.x(point.part() + shift(i)) + 0.5;
                    double mean = point.scaled().mean();
                    graphics.draw(new Line2D.Double(
                            x, axes.y(Math.max(0, mean - margin)), x, axes.y(Math.min(100, mean + margin))));
                }
            }
        }
    }

    private double shift(int group) {
        return SPREAD * ((group + 0.5) / groups.size() - 0.5);
    }

    private static double[] places(double shift) {
        return IntStream.rangeClosed(1, Curve.PARTS)
                .mapToDouble(part -> part + shift)
                .toArray();
    }
}
