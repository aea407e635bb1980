package org.lexitally.engine.ops.study.matchinglaw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import org.knowm.xchart.XYChart;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.chart.Drawing;
import org.lexitally.engine.internal.chart.Layer;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.chart.Palette;
import org.lexitally.engine.internal.chart.Rows;
import org.lexitally.engine.internal.chart.Strokes;
import org.lexitally.engine.internal.math.Confidence;

/** A panel for each subject: its blocks, the fitted line with its confidence band, and the line of perfect matching. */
final class MatchingLawPlot {
    private static final int MOST_PANELS = 12;
    private static final int MOST_DRAWN = 2000;
    private static final int PANEL = 380;
    private static final int HEADER = 40;
    private static final int BAND_STEPS = 40;

    /** What a panel shows. */
    record Subject(String name, Fit fit, double baselineSensitivity) {}

    private final int allSubjects;
    private final List<Subject> subjects;
    private final Confidence confidence;
    private final int across;
    /** All axes share their range, so that perfect matching is the diagonal and the panels can be compared. */
    private final double low;

    private final double high;

    MatchingLawPlot(List<Subject> all, Confidence confidence) {
        allSubjects = all.size();
        subjects = all.stream().limit(MOST_PANELS).toList();
        this.confidence = confidence;
        across = Math.max(1, subjects.size() == 4 ? 2 : Math.min(3, subjects.size()));
        DoubleSummaryStatistics ratios = subjects.stream()
                .flatMapToDouble(subject -> DoubleStream.concat(
                        DoubleStream.of(subject.fit().x()),
                        DoubleStream.of(subject.fit().y())))
                .summaryStatistics();
        double from = Math.min(-0.5, ratios.getMin());
        double to = Math.max(0.5, ratios.getMax());
        low = from - 0.06 * (to - from);
        high = to + 0.06 * (to - from);
    }

    Plot draw(Consumer<String> warnings) {
        boolean isThinned = subjects.stream().anyMatch(subject -> subject.fit().x().length > MOST_DRAWN);
        return Drawing.plot(
                "Matching law" + Rows.cut(subjects.size(), allSubjects, "subjects"),
                "Each point is a block. The solid line is the fit, the grey band holds its confidence limits, and the"
                        + " dashed line is perfect matching. The baseline is the sensitivity that appears anyway, when"
                        + " the reinforcers are shuffled within blocks."
                        + (isThinned
                                ? String.format(
                                        Locale.ROOT,
                                        " At most %,d of a subject's blocks are drawn, evenly chosen.",
                                        MOST_DRAWN)
                                : ""),
                across * PANEL,
                ((subjects.size() - 1) / across + 1) * (HEADER + PANEL),
                this::paint,
                warnings);
    }

    private void paint(Graphics2D graphics) {
        if (subjects.isEmpty()) {
            Lettering.write(graphics, "There are no subjects.", 10, 10, Lettering.LEFT, PANEL);
        }
        for (int i = 0; i < subjects.size(); i++) {
            var panel = (Graphics2D)
                    graphics.create(i % across * PANEL, i / across * (HEADER + PANEL), PANEL, HEADER + PANEL);
            Subject subject = subjects.get(i);
            double middle = PANEL / 2.0 + 24;
            panel.setFont(Drawing.font(13).deriveFont(Font.BOLD));
            Lettering.write(panel, Drawing.label(subject.name()), middle, 14, Lettering.CENTRE, PANEL - 64);
            panel.setFont(Drawing.font(11));
            Lettering.write(panel, figures(subject), middle, 33, Lettering.CENTRE, PANEL - 64);
            panel.translate(0, HEADER);
            chart(subject.fit()).paint(panel, PANEL, PANEL);
            panel.dispose();
        }
    }

    private static String figures(Subject subject) {
        Regression line = subject.fit().line;
        if (Double.isNaN(line.slope())) {
            return "No line can be fitted";
        }
        double baseline = subject.baselineSensitivity();
        return "Sensitivity " + Lettering.figure(line.slope())
                + (Double.isNaN(baseline) ? "" : " (baseline " + Lettering.figure(baseline) + ")")
                + ", bias " + Lettering.figure(Math.pow(2, line.at(0)))
                + (Double.isNaN(line.r2()) ? "" : ", R² " + Lettering.figure(line.r2()));
    }

    private XYChart chart(Fit fit) {
        XYChart chart = Drawing.chart();
        chart.setXAxisTitle("log2 reinforcer ratio");
        chart.setYAxisTitle("log2 behavior ratio");
        double[] x = fit.x();
        double[] y = fit.y();
        chart.getStyler().setLegendVisible(false).setMarkerSize(x.length > 500 ? 4 : 7);
        chart.getStyler().setXAxisMin(low).setXAxisMax(high).setYAxisMin(low).setYAxisMax(high);
        var points = new Strokes();
        int drawn = Math.min(x.length, MOST_DRAWN);
        for (long i = 0; i < drawn; i++) {
            int block = (int) (i * x.length / drawn);
            points.point(x[block], y[block]);
        }
        points.drawPoints(chart, new Color(Palette.BLUE.getRGB() & 0xA0FFFFFF, true), Palette.marker(0));
        chart.addAnnotation(Layer.over((graphics, axes) -> lines(graphics, axes, fit)));
        return chart;
    }

    private void lines(Graphics2D graphics, Layer axes, Fit fit) {
        graphics.clipRect(axes.left(), axes.top(), axes.right() - axes.left(), axes.bottom() - axes.top());
        graphics.setColor(Palette.GREY);
        graphics.setStroke(
                new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {6, 5}, 0));
        graphics.drawLine(axes.left(), axes.bottom(), axes.right(), axes.top());
        Regression line = fit.line;
        if (Double.isNaN(line.slope())) {
            return;
        }
        DoubleSummaryStatistics span = DoubleStream.of(fit.x()).summaryStatistics();
        var fitted = new Path2D.Double();
        extend(fitted, axes, span.getMin(), line.at(span.getMin()));
        extend(fitted, axes, span.getMax(), line.at(span.getMax()));
        if (!Double.isNaN(line.marginAt(0, confidence))) {
            // Along the upper edge from left to right, and back along the lower one.
            var band = new Path2D.Double();
            for (int step = 0; step <= 2 * BAND_STEPS + 1; step++) {
                double x = span.getMin()
                        + (span.getMax() - span.getMin()) * Math.min(step, 2 * BAND_STEPS + 1 - step) / BAND_STEPS;
                extend(band, axes, x, line.at(x) + (step <= BAND_STEPS ? 1 : -1) * line.marginAt(x, confidence));
            }
            graphics.setColor(new Color(0x30000000, true));
            graphics.fill(band);
        }
        graphics.setColor(Palette.INK);
        graphics.setStroke(new BasicStroke(1.8f));
        graphics.draw(fitted);
    }

    /** The axes' own positions are whole pixels, which would make a curve ragged. */
    private void extend(Path2D path, Layer axes, double x, double y) {
        double right = axes.left() + (x - low) / (high - low) * (axes.right() - axes.left());
        double down = axes.bottom() - (y - low) / (high - low) * (axes.bottom() - axes.top());
        if (path.getCurrentPoint() == null) {
            path.moveTo(right, down);
        } else {
            path.lineTo(right, down);
        }
    }
}
