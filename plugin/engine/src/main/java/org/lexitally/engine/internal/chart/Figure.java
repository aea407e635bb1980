package org.lexitally.engine.internal.chart;

import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.style.Styler.LegendPosition;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.page.PageData;

/**
 * A plot in its two forms: an image, which may lack room for some of it, and the data from which a page draws all.
 *
 * @param chart gives a {@link ChartTable} or {@link ChartPanel.All}
 */
public record Figure(String subject, String caption, Supplier<Record> chart, Image image) implements Plot {
    private static final int LONGEST_SUBJECT = 100;

    /**
     * The plot as a picture of a fixed size.
     *
     * @param cut what the title adds where something is left out
     * @param height without the title
     */
    public record Image(String cut, int width, int height, Consumer<Graphics2D> painter) {
        /** Panels of this size in rows, each with so many across. */
        public static Image of(
                String cut,
                List<ChartPanel> panels,
                int across,
                int width,
                int height,
                @Nullable LegendPosition legend) {
            return new Image(
                    cut, across * width, Math.max(1, (panels.size() + across - 1) / across * height), graphics -> {
                        for (int i = 0; i < panels.size(); i++) {
                            var own = (Graphics2D)
                                    graphics.create(i % across * width, i / across * height, width, height);
                            panels.get(i).paint(own, width, height, legend);
                            own.dispose();
                        }
                    });
        }
    }

    private record Titled(String title, Record chart) {}

    @Override
    public String title() {
        return Drawing.shortened(subject, LONGEST_SUBJECT) + image.cut;
    }

    @Override
    public int width() {
        return fault().isPresent() ? 1 : image.width;
    }

    @Override
    public byte[] png() {
        return Drawing.png(title(), image);
    }

    @Override
    public String svg() {
        return Drawing.svg(title(), image);
    }

    @Override
    public String json() {
        return PageData.json(new Titled(subject, chart.get()));
    }

    @Override
    public Optional<String> fault() {
        return Drawing.HAS_FONTS
                ? Optional.empty()
                : Optional.of("The plots are blank, because Java cannot draw text on this machine. On Linux, install"
                        + " fontconfig and a font such as DejaVu. The tables and the view are complete.");
    }
}
