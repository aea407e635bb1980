package org.lexitally.engine.ops.study.matchinglaw;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.lexitally.engine.api.HtmlPage;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.chart.ChartPanel;
import org.lexitally.engine.internal.chart.ChartPanel.Line;
import org.lexitally.engine.internal.chart.ChartPanel.Series;
import org.lexitally.engine.internal.chart.Figure;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.chart.Palette;
import org.lexitally.engine.internal.chart.Rows;
import org.lexitally.engine.internal.math.Confidence;

/** A panel for each subject: its blocks, the fitted line with its confidence band, and the line of perfect matching. */
final class MatchingLawPlot {
    private static final int MOST_PANELS = 12;
    private static final int MOST_DRAWN = 2000;
    private static final int WIDTH = 380;
    private static final int HEIGHT = WIDTH + ChartPanel.TITLE_HEIGHT + 3 * ChartPanel.NOTE_HEIGHT;
    private static final int BAND_STEPS = 40;

    /**
     * What a panel shows.
     *
     * @param baseline of the sensitivity
     * @param dropped how many blocks the fit leaves out
     */
    record Subject(String name, Fit fit, Baseline baseline, int dropped) {
        double p() {
            return baseline.p(fit.line.slope());
        }
    }

    private final List<Subject> subjects;
    private final Confidence confidence;

    /** All axes share their range, so that perfect matching is the diagonal and the panels can be compared. */
    private final double low;

    private final double high;

    MatchingLawPlot(List<Subject> subjects, Confidence confidence) {
        this.subjects = subjects;
        this.confidence = confidence;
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

    Plot draw() {
        boolean isThinned = subjects.stream().anyMatch(subject -> subject.fit().x().length > MOST_DRAWN);
        List<ChartPanel> first =
                subjects.stream().limit(MOST_PANELS).map(this::panel).toList();
        int across = Math.max(1, first.size() == 4 ? 2 : Math.min(3, first.size()));
        return new Figure(
                subjects.isEmpty() ? "There are no subjects" : "Matching law",
                "Each point is a block. The solid line is the fit, the grey band holds its confidence limits, and the"
                        + " dashed line is perfect matching."
                        + (isThinned
                                ? String.format(
                                        Locale.ROOT,
                                        " At most %,d of a subject's blocks are drawn, evenly chosen.",
                                        MOST_DRAWN)
                                : ""),
                () -> new ChartPanel.All(subjects.stream().map(this::panel).toList()),
                Figure.Image.of(
                        Rows.cut(first.size(), subjects.size(), "subjects"), first, across, WIDTH, HEIGHT, null));
    }

    /** The view. The verdicts come first, since a sensitivity by itself looks like an effect. */
    String page() {
        var page = new HtmlPage("Matching law");
        page.heading(2, "Does behavior follow the reinforcers?");
        page.paragraph("A sensitivity appears even where reinforcers are given at random, since more rows earn more of"
                + " them. The baseline is that sensitivity, with the range that holds "
                + Lettering.percent(confidence.level()) + " of the fits when the reinforcers are shuffled within"
                + " blocks. Only a sensitivity outside that range is evidence. The verdicts are not adjusted for the"
                + " number of subjects, and the table \"Blocks\" says why each block was dropped.");
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Subject", "Sensitivity", "Baseline", "p", "Verdict", "Blocks", "Dropped"));
        for (Subject subject : subjects) {
            rows.add(List.of(
                    subject.name,
                    Lettering.figures(subject.fit.line.slope(), Double.NaN, Double.NaN),
                    baseline(subject),
                    Lettering.probability(subject.p()),
                    verdict(subject),
                    String.valueOf(subject.fit.line.count()),
                    String.valueOf(subject.dropped)));
        }
        page.table(rows);
        page.plot(draw());
        return page.body();
    }

    private String baseline(Subject subject) {
        double tail = (1 - confidence.level()) / 2;
        Baseline values = subject.baseline;
        return Lettering.figures(values.quantile(0.5), values.quantile(tail), values.quantile(1 - tail));
    }

    private String verdict(Subject subject) {
        if (Double.isNaN(subject.p())) {
            return "not tested";
        }
        if (subject.p() >= 1 - confidence.level() - Regression.ROUNDING) {
            return "no different from chance";
        }
        return subject.fit.line.slope() > subject.baseline.quantile(0.5) ? "above chance" : "below chance";
    }

    private List<String> notes(Subject subject) {
        Regression line = subject.fit.line;
        String blocks = Counted.of(line.count(), "block") + ", and " + subject.dropped + " dropped";
        if (Double.isNaN(line.slope())) {
            return List.of("No line can be fitted", blocks, "");
        }
        return List.of(
                "Sensitivity " + Lettering.figure(line.slope()) + ", bias " + Lettering.figure(Math.pow(2, line.at(0)))
                        + (Double.isNaN(line.r2()) ? "" : ", R² " + Lettering.figure(line.r2())),
                "Baseline " + baseline(subject) + ": " + verdict(subject),
                blocks);
    }

    private ChartPanel panel(Subject subject) {
        double[] x = subject.fit.x();
        double[] y = subject.fit.y();
        int drawn = Math.min(x.length, MOST_DRAWN);
        List<double[]> blocks = IntStream.range(0, drawn)
                .map(i -> (int) ((long) i * x.length / drawn))
                .mapToObj(block -> new double[] {x[block], y[block]})
                .toList();
        List<Series> series = new ArrayList<>(List.of(
                new Series("Block", Palette.translucent(Palette.BLUE, 160), 0, Line.NONE, blocks),
                Series.straight(
                        "Perfect matching", Palette.GREY, Line.DASHED, new double[] {low, low}, new double[] {high, high
                        })));
        Regression line = subject.fit.line;
        double from = DoubleStream.of(x).min().orElse(0);
        double to = DoubleStream.of(x).max().orElse(0);
        if (!Double.isNaN(line.slope())) {
            series.add(Series.straight(
                    "Fit", Palette.INK, Line.SOLID, new double[] {from, line.at(from)}, new double[] {to, line.at(to)
                    }));
        }
        return new ChartPanel(
                subject.name,
                notes(subject),
                new ChartPanel.Axis("log2 reinforcer ratio", low, high, false),
                new ChartPanel.Axis("log2 behavior ratio", low, high, false),
                series,
                Double.isNaN(line.slope() + line.marginAt(0, confidence)) ? List.of() : List.of(band(line, from, to)),
                List.of());
    }

    /** Along the upper edge from left to right, and back along the lower one. */
    private ChartPanel.Area band(Regression line, double from, double to) {
        List<double[]> corners = new ArrayList<>();
        for (int step = 0; step <= 2 * BAND_STEPS + 1; step++) {
            double x = from + (to - from) * Math.min(step, 2 * BAND_STEPS + 1 - step) / BAND_STEPS;
            corners.add(new double[] {x, line.at(x) + (step <= BAND_STEPS ? 1 : -1) * line.marginAt(x, confidence)});
        }
        return new ChartPanel.Area(0x30000000, corners);
    }
}
