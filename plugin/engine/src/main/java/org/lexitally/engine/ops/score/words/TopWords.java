package org.lexitally.engine.ops.score.words;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.chart.Drawing;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.chart.Palette;
import org.lexitally.engine.internal.chart.Rows;

/** The plot: for each language or comparison, two lists of top words side by side, with bars on one scale. */
final class TopWords {
    private static final int MOST_PAIRS = 6;
    private static final int MOST_BARS = 15;
    private static final int ROW_HEIGHT = 17;
    private static final int HEADING_HEIGHT = 34;
    private static final int BAR_WIDTH = 190;
    private static final int FIGURE_WIDTH = 70;
    private static final double ALPHA = 0.05;

    private final boolean compares;
    private final List<Pair> pairs = new ArrayList<>();
    private int allPairs;

    private record Bar(String label, double length, String figure, boolean pale) {}

    private record Panel(String heading, List<Bar> bars) {}

    private record Pair(Panel left, Panel right) {
        Stream<Bar> bars() {
            return Stream.concat(left.bars.stream(), right.bars.stream());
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
                        language,
                        terms.stream().filter(term -> !term.isPhrase()).map(TopWords::bar)),
                panel(
                        "Collocations",
                        language,
                        terms.stream().filter(CountedTerm::isPhrase).map(TopWords::bar)));
    }

    /** Takes keywords that are sorted from the highest G² down. */
    void addKeywords(String language, String group, String reference, List<Keyword> keywords) {
        Stream<Keyword> lowestFirst =
                IntStream.range(0, keywords.size()).mapToObj(i -> keywords.get(keywords.size() - 1 - i));
        add(
                panel("More in " + Drawing.label(group), language, bars(keywords.stream(), 1)),
                panel("More in " + Drawing.label(reference), language, bars(lowestFirst, -1)));
    }

    private static Bar bar(CountedTerm term) {
        return new Bar(
                Drawing.label(term.text()), term.count(), String.format(Locale.ROOT, "%,d", term.count()), false);
    }

    private static Stream<Bar> bars(Stream<Keyword> keywords, int sign) {
        return keywords.filter(keyword -> sign * keyword.keyness().g2() > 0).map(keyword -> {
            double g2 = Math.abs(keyword.keyness().g2());
            return new Bar(
                    Drawing.label(keyword.term().text()), g2, Lettering.figure(g2), keyword.adjustedP() >= ALPHA);
        });
    }

    private static Panel panel(String heading, String language, Stream<Bar> bars) {
        return new Panel(
                heading + (language.isEmpty() ? "" : " (" + Drawing.label(language) + ")"),
                bars.limit(MOST_BARS).toList());
    }

    private void add(Panel left, Panel right) {
        if (allPairs++ < MOST_PAIRS) {
            pairs.add(new Pair(left, right));
        }
    }

    Plot draw(Consumer<String> warnings) {
        List<String> labels = pairs.stream().flatMap(Pair::bars).map(Bar::label).toList();
        int gutter = Math.max(40, Lettering.room(labels)) + 16;
        int panelWidth = gutter + BAR_WIDTH + FIGURE_WIDTH;
        return Drawing.plot(
                (compares ? "The words that mark each group, by G²" : "The commonest words and collocations")
                        + Rows.cut(pairs.size(), allPairs, compares ? "comparisons" : "languages"),
                compares
                        ? "A longer bar is stronger evidence, and the table's log ratio is the size of the difference."
                                + " A pale bar has an adjusted p of 0.05 or more."
                        : "The bars are counts. Each language has its own scale.",
                2 * panelWidth,
                pairs.stream().mapToInt(Pair::height).sum() + 10,
                graphics -> {
                    int top = 0;
                    for (Pair pair : pairs) {
                        double scale =
                                BAR_WIDTH / pair.bars().mapToDouble(Bar::length).reduce(1, Math::max);
                        paint(graphics, pair.left, Palette.BLUE, new Point(gutter, top), scale, gutter);
                        paint(graphics, pair.right, Palette.ORANGE, new Point(panelWidth + gutter, top), scale, gutter);
                        top += pair.height();
                    }
                },
                warnings);
    }

    /** The origin is the top of the line at which the bars start. */
    private static void paint(Graphics2D graphics, Panel panel, Color colour, Point origin, double scale, int gutter) {
        graphics.setColor(Palette.INK);
        graphics.setFont(Drawing.font(12).deriveFont(Font.BOLD));
        Lettering.write(graphics, panel.heading, origin.x, origin.y + 20, Lettering.LEFT, BAR_WIDTH + FIGURE_WIDTH);
        graphics.setFont(Drawing.font(12));
        int y = origin.y + HEADING_HEIGHT + ROW_HEIGHT / 2;
        if (panel.bars.isEmpty()) {
            Lettering.write(graphics, "None", origin.x, y, Lettering.LEFT, BAR_WIDTH);
        }
        for (Bar bar : panel.bars) {
            int length = Math.max(1, (int) Math.round(bar.length * scale));
            graphics.setColor(bar.pale ? Palette.tint(colour, 0.35) : colour);
            graphics.fillRect(origin.x, y - 6, length, 12);
            graphics.setColor(Palette.INK);
            Lettering.write(graphics, bar.label, origin.x - 6, y, Lettering.RIGHT, gutter - 6);
            Lettering.write(graphics, bar.figure, origin.x + length + 5, y, Lettering.LEFT, FIGURE_WIDTH - 5);
            y += ROW_HEIGHT;
        }
    }
}
