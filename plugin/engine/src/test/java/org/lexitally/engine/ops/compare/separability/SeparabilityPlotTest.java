package org.lexitally.engine.ops.compare.separability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.chart.Palette;
import org.lexitally.engine.ops.compare.separability.Scatter.Point;

class SeparabilityPlotTest {

    private static Plot plot(Optional<Scatter> scatter) {
        return plot(scatter, new Object[] {"en", "nl", Double.NaN, Double.NaN, Double.NaN, null, 0, 0, null});
    }

    private static Plot plot(Optional<Scatter> scatter, Object[] pair) {
        var pairs = new MemoryTable(Separability.PAIR_COLUMNS).add(pair);
        return SeparabilityPlot.of(
                new Separability.Result(new MemoryTable(Separability.LANGUAGE_COLUMNS), pairs, 0.7, scatter),
                warning -> {});
    }

    /** One document, and two languages that have only regions. */
    @Test
    void eachRegionHasItsLanguagesTint() throws IOException {
        List<Point> grid = new ArrayList<>();
        for (int x = -10; x <= 10; x++) {
            for (int y = -10; y <= 10; y++) {
                grid.add(new Point(x, y, x < 0 ? 0 : y > 0 ? 1 : 2));
            }
        }
        Plot plot = plot(Optional.of(
                new Scatter(new Components("x", "y"), List.of("en", "nl", "pt"), List.of(new Point(0, 0, 1)), grid)));
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(plot.png()));
        assumeTrue(image.getWidth() > 1, "Java has no fonts here");
        int width = image.getWidth();
        int height = image.getHeight();
        assertThat(image.getRGB(width / 5, height / 5)).isEqualTo(tint(0));
        assertThat(image.getRGB(width * 4 / 5, height / 5)).isEqualTo(tint(1));
        assertThat(image.getRGB(width * 4 / 5, height * 4 / 5)).isEqualTo(tint(2));
    }

    private static int tint(int language) {
        return Palette.tint(Palette.colour(language), RegionPlot.TINT).getRGB();
    }

    @Test
    void bothPlotsSayThatTheClassifierLearntNothing() {
        Object[] pair = {"en", "nl", 0.5, 0.5, 0.5, "learnt nothing", 30, 30, "The classifier learnt nothing."};
        Plot documents = plot(
                Optional.of(new Scatter(
                        new Components("x", "y"), List.of("en", "nl"), List.of(new Point(0, 0, 1)), List.of())),
                pair);
        assertThat(documents.title()).endsWith("the classifier learnt nothing about 1 of 1 pair");
        assumeTrue(documents.width() > 1, "Java has no fonts here");
        assertThat(List.of(documents, plot(Optional.empty(), pair)))
                .map(Plot::caption)
                .allMatch(caption -> caption.endsWith("For 1 pair (\"en / nl\"): The classifier learnt nothing."));
    }

    @Test
    void withNoDocumentsToPlaceItShowsTheAucs() {
        assertThat(plot(Optional.empty()).title()).contains("each pair of languages");
    }
}
