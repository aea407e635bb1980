package org.lexitally.engine.internal.chart;

import java.awt.AWTError;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.style.AxesChartStyler;
import org.lexitally.engine.api.Plot;

/** Gives charts one look, and turns them into a {@link Plot}. It needs no screen. */
public final class Drawing {
    /** The room above what a painter draws. */
    private static final int TITLE_HEIGHT = 32;

    private static final int LONGEST_LABEL = 36;

    /** Small plots get two pixels to the point. Large ones get fewer, since encoding is most of their cost. */
    private static final double MOST_PIXELS = 2e6;

    private static final boolean HAS_FONTS = hasFonts();

    private Drawing() {}

    /**
     * Draws the title, and under it what the painter draws in this width and height. The painter is not called where
     * Java has no fonts, as on many servers: then the image is blank, and a warning says so. It is called again for an SVG.
     */
    public static Plot plot(
            String title,
            String caption,
            int width,
            int height,
            Consumer<Graphics2D> painter,
            Consumer<String> warnings) {
        if (!HAS_FONTS) {
            String cause = "The plots are blank, because Java cannot draw text on this machine. On Linux, install"
                    + " fontconfig and a font such as DejaVu. The tables are complete.";
            warnings.accept(cause);
            return new Plot(
                    title,
                    cause,
                    1,
                    png(new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB)),
                    () -> "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"1\" height=\"1\"/>");
        }
        int fullHeight = height + TITLE_HEIGHT;
        Consumer<Graphics2D> whole = graphics -> {
            graphics.setColor(Color.WHITE);
            graphics.fillRect(0, 0, width, fullHeight);
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
            graphics.setColor(Palette.INK);
            graphics.setFont(font(14).deriveFont(Font.BOLD));
            graphics.drawString(printable(title), 10, 22);
            graphics.setFont(font(12));
            var area = (Graphics2D) graphics.create(0, TITLE_HEIGHT, width, height);
            painter.accept(area);
            area.dispose();
        };
        double scale = Math.max(1, Math.min(2, Math.sqrt(MOST_PIXELS / width / fullHeight)));
        var image = new BufferedImage((int) (width * scale), (int) (fullHeight * scale), BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(scale, scale);
        whole.accept(graphics);
        graphics.dispose();
        return new Plot(title, caption, width, png(image), () -> Svg.of(width, fullHeight, whole));
    }

    /** On one line, and without the characters that XML cannot hold. */
    private static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}\\s]+", " ");
    }

    public static Font font(int size) {
        return new Font(Font.SANS_SERIF, Font.PLAIN, size);
    }

    /** A chart in the common style, whose axes run exactly from their minimum to their maximum. */
    public static XYChart chart() {
        var chart = new XYChart(1, 1);
        style(chart.getStyler());
        return chart;
    }

    /** The backgrounds are clear, so that a {@link Layer} can go under the series. */
    public static void style(AxesChartStyler styler) {
        var clear = new Color(0, true);
        styler.setChartBackgroundColor(clear)
                .setPlotBackgroundColor(clear)
                .setLegendBackgroundColor(clear)
                .setLegendBorderColor(clear)
                .setPlotBorderColor(Palette.GREY)
                .setChartFontColor(Palette.INK)
                .setChartTitleVisible(false)
                .setLegendFont(font(12))
                .setPlotContentSize(1)
                .setLocale(Locale.ROOT);
        styler.setAxisTitleFont(font(12))
                .setAxisTickLabelsFont(font(11))
                .setAxisTicksLineVisible(false)
                .setAxisTickMarksColor(Palette.GREY)
                .setPlotMargin(0)
                .setPlotGridLinesVisible(false)
                .setPlotGridLinesColor(Palette.RULE)
                .setPlotGridLinesStroke(new BasicStroke(1));
    }

    /**
     * A user's name for something on one line, never empty. A long one is cut in the middle, since category paths start
     * alike.
     */
    public static String label(String name) {
        int[] points = printable(name).codePoints().toArray();
        if (points.length <= LONGEST_LABEL) {
            return points.length == 0 ? " " : new String(points, 0, points.length);
        }
        int head = LONGEST_LABEL / 3;
        int tail = LONGEST_LABEL - head - 1;
        return new String(points, 0, head) + "…" + new String(points, points.length - tail, tail);
    }

    /** Java cannot be asked whether it has fonts. Without any, measuring text fails in one of these ways. */
    private static boolean hasFonts() {
        try {
            Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB).createGraphics();
            return graphics.getFontMetrics(font(12)).stringWidth("x") > 0;
        } catch (RuntimeException | InternalError | LinkageError | AWTError e) {
            return false;
        }
    }

    private static byte[] png(BufferedImage image) {
        var bytes = new ByteArrayOutputStream();
        try (var stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", stream);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
