package org.lexitally.engine.ops.score.words;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.chart.ChartPanel.Series;
import org.lexitally.engine.internal.chart.ChartTable;
import org.lexitally.engine.internal.chart.ChartTable.Cell;
import org.lexitally.engine.internal.chart.ChartTable.Heading;
import org.lexitally.engine.internal.chart.Drawing;
import org.lexitally.engine.internal.chart.Figure;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.chart.Palette;
import org.lexitally.engine.internal.chart.Rows;

/** The plot: for each language or comparison, two lists of top words side by side, with bars on one scale. */
final class TopWords {
    private static final int MOST_PAIRS = 6;
    private static final int MOST_BARS = 15;

    /** The view has so many of each list, and the table has all words. */
    private static final int MOST_LISTED = 10 * MOST_BARS;

    private static final int LONGEST_HEADING = 50;
    private static final int ROW_HEIGHT = 17;
    private static final int HEADING_HEIGHT = 34;
    private static final int BAR_WIDTH = 190;
    private static final int FIGURE_WIDTH = 70;
    private static final double ALPHA = 0.05;

    private final boolean compares;
    private final List<Pair> all = new ArrayList<>();

    private record Bar(String label, double length, String figure, boolean pale) {
        Color shade(Color colour) {
            return pale ? Palette.tint(colour, 0.35) : colour;
        }
    }

    /** @param name for the view, where the other list of the pair does not stand beside it */
    private record Panel(String heading, String name, List<Bar> bars) {
        Panel shortened() {
            return new Panel(heading, name, bars.stream().limit(MOST_BARS).toList());
        }
    }

    private record Pair(Panel left, Panel right) {
        Stream<Bar> bars() {
            return Stream.concat(left.bars.stream(), right.bars.stream());
        }

        Pair shortened() {
            return new Pair(left.shortened(), right.shortened());
        }

        double longest() {
            return bars().mapToDouble(Bar::length).reduce(1, Math::max);
        }

        int height() {
            return HEADING_HEIGHT + ROW_HEIGHT * Math.max(1, Math.max(left.bars.size(), right.bars.size()));
        }
    }

    TopWords(boolean compares) {
        this.compares = compares;
    }

    /** Takes terms that are sorted from the commonest down. */
    void addCounts(String language, List<CountedTerm> terms) {
        add(
                panel(
                        "Words",
                        "",
                        language,
                        terms.stream().filter(term -> !term.isPhrase()).map(TopWords::bar)),
                panel(
                        "Collocations",
                        "",
                        language,
                        terms.stream().filter(CountedTerm::isPhrase).map(TopWords::bar)));
    }

    /** Takes keywords that are sorted from the highest G² down. */
    void addKeywords(String language, String group, String reference, List<Keyword> keywords) {
        Stream<Keyword> lowestFirst =
                IntStream.range(0, keywords.size()).mapToObj(i -> keywords.get(keywords.size() - 1 - i));
        add(
                panel("More in " + group, " than in " + reference, language, bars(keywords.stream(), 1)),
                panel("More in " + reference, " than in " + group, language, bars(lowestFirst, -1)));
    }

    private static Bar bar(CountedTerm term) {
        return new Bar(term.text(), term.count(), String.format(Locale.ROOT, "%,d", term.count()), false);
    }

    private static Stream<Bar> bars(Stream<Keyword> keywords, int sign) {
        return keywords.filter(keyword -> sign * keyword.keyness().g2() > 0).map(keyword -> {
            double g2 = Math.abs(keyword.keyness().g2());
            return new Bar(keyword.term().text(), g2, Lettering.figure(g2), keyword.adjustedP() >= ALPHA);
        });
    }

    private static Panel panel(String heading, String against, String language, Stream<Bar> bars) {
        String in = language.isEmpty() ? "" : " (" + language + ")";
        return new Panel(
                heading + in, heading + against + in, bars.limit(MOST_LISTED).toList());
    }

    private void add(Panel left, Panel right) {
        all.add(new Pair(left, right));
    }

    Plot draw() {
        return new Figure(
                compares ? "The words that mark each group, by G²" : "The commonest words and collocations",
                (compares
                                ? "A longer bar is stronger evidence, and Log Ratio in the table \"Words\" is the size of the difference."
                                        + " A pale bar has an adjusted p of 0.05 or more."
                                : "The bars are counts.")
                        + (all.size() > 1 ? " In the image, each pair of lists has its own scale." : "")
                        + " The view has the first " + MOST_LISTED + " of each list, and the output table has all.",
                this::table,
                image(all.stream().limit(MOST_PAIRS).map(Pair::shortened).toList()));
    }

    /** The lists take turns, so that the top of each comes early. They share a scale, since sorting mixes their rows. */
    private ChartTable table() {
        ChartTable.Scale scale =
                ChartTable.Scale.of(0, all.stream().mapToDouble(Pair::longest).reduce(1, Math::max));
        List<List<Cell>> rows = new ArrayList<>();
        for (int from = 0; from < MOST_LISTED; from += MOST_BARS) {
            for (Pair pair : all) {
                rows.addAll(cells(pair.left, from, scale, Palette.BLUE));
                rows.addAll(cells(pair.right, from, scale, Palette.ORANGE));
            }
        }
        String measure = compares ? "G²" : "Count";
        return new ChartTable(
                Stream.of("List", "Word", measure, "").map(Heading::of).toList(), rows);
    }

    private static List<List<Cell>> cells(Panel panel, int from, ChartTable.Scale scale, Color colour) {
        return panel.bars.stream()
                .skip(from)
                .limit(MOST_BARS)
                .map(bar -> {
                    var span = new ChartTable.Span(
                            0, bar.length, 12, bar.shade(colour).getRGB());
                    var mark = new ChartTable.Mark(scale, span.colour(), Series.NO_MARKER, List.of(span));
                    Cell figure = Cell.of(bar.figure, bar.length);
                    return List.of(Cell.of(panel.name), Cell.of(bar.label), figure, figure.drawnAs(mark));
                })
                .toList();
    }

    private Figure.Image image(List<Pair> pairs) {
        List<String> labels = pairs.stream()
                .flatMap(Pair::bars)
                .map(bar -> Drawing.label(bar.label))
                .toList();
        int gutter = Math.max(40, Lettering.room(labels)) + 16;
        int panelWidth = gutter + BAR_WIDTH + FIGURE_WIDTH;
        return new Figure.Image(
                Rows.cut(pairs.size(), all.size(), compares ? "comparisons" : "languages"),
                2 * panelWidth,
                pairs.stream().mapToInt(Pair::height).sum() + 10,
                graphics -> {
                    int top = 0;
                    for (Pair pair : pairs) {
                        double scale = BAR_WIDTH / pair.longest();
                        paint(graphics, pair.left, Palette.BLUE, new Point(gutter, top), scale, gutter);
                        paint(graphics, pair.right, Palette.ORANGE, new Point(panelWidth + gutter, top), scale, gutter);
                        top += pair.height();
                    }
                });
    }

    /** The origin is the top of the line at which the bars start. */
    private static void paint(Graphics2D graphics, Panel panel, Color colour, Point origin, double scale, int gutter) {
        graphics.setColor(Palette.INK);
        graphics.setFont(Drawing.font(12).deriveFont(Font.BOLD));
        Lettering.write(
                graphics,
                Drawing.shortened(panel.heading, LONGEST_HEADING),
                origin.x,
                origin.y + 20,
                Lettering.LEFT,
                BAR_WIDTH + FIGURE_WIDTH);
        graphics.setFont(Drawing.font(12));
        int y = origin.y + HEADING_HEIGHT + ROW_HEIGHT / 2;
        if (panel.bars.isEmpty()) {
            Lettering.write(graphics, "None", origin.x, y, Lettering.LEFT, BAR_WIDTH);
        }
        for (Bar bar : panel.bars) {
            int length = Math.max(1, (int) Math.round(bar.length * scale));
            graphics.setColor(bar.shade(colour));
            graphics.fillRect(origin.x, y - 6, length, 12);
            graphics.setColor(Palette.INK);
            Lettering.write(graphics, Drawing.label(bar.label), origin.x - 6, y, Lettering.RIGHT, gutter - 6);
            Lettering.write(graphics, bar.figure, origin.x + length + 5, y, Lettering.LEFT, FIGURE_WIDTH - 5);
            y += ROW_HEIGHT;
        }
    }
}
