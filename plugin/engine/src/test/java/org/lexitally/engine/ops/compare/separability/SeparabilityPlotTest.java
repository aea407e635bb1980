package org.lexitally.engine.ops.compare.separability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.internal.chart.Palette;
import org.lexitally.engine.internal.chart.RegionPlot;
import org.lexitally.engine.internal.chart.RegionPlot.Point;

class SeparabilityPlotTest {

    private static Plot plot(List<String> languages, List<Point> grid, List<Verdicts.Pair> pairs) {
        return new SeparabilityPlot(pairs)
                .documents(new RegionPlot("x", "y", languages, List.of(new Point(0, 0, 1)), grid));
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
        Plot plot = plot(List.of("en", "nl", "pt"), grid, List.of());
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
        var pairs = List.of(new Verdicts.Pair(
                "en",
                "nl",
                30,
                30,
                new Auc(0.5, 0, 30),
                Verdicts.Verdict.LEARNT_NOTHING,
                "The classifier learnt nothing."));
        Plot documents = plot(List.of("en", "nl"), List.of(), pairs);
        assertThat(documents.title()).endsWith("the classifier learnt nothing about 1 of 1 pair");
        assumeTrue(documents.width() > 1, "Java has no fonts here");
        assertThat(List.of(documents, new SeparabilityPlot(pairs).aucs(0.7, 1.96)))
                .map(Plot::caption)
                .allMatch(caption -> caption.endsWith("For 1 pair (\"en / nl\"): The classifier learnt nothing."));
    }

    @Test
    void withNoDocumentsToPlaceItShowsTheAucs() {
        Run.Result result = Run.of(Separability.OPERATION)
                .with(Separability.PREDICTIONS, Judged.table("P (language=en)", "P (language=nl)", "PC1", "PC2"))
                .execute(Separability.PLOT);
        assertThat(result.plot(Separability.PLOT).title()).contains("each pair of languages");
    }
}
