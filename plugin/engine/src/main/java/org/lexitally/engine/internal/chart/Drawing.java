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
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.style.AxesChartStyler;

/** Gives charts one look, and turns them into images. It needs no screen. */
public final class Drawing {
    /** The room above what a painter draws. */
    private static final int TITLE_HEIGHT = 32;

    private static final int LONGEST_LABEL = 36;

    /** Small plots get two pixels to the point. Large ones get fewer, since encoding is most of their cost. */
    private static final double MOST_PIXELS = 2e6;

    /** Many servers have none. Images are then blank, and no painter is called. */
    static final boolean HAS_FONTS = hasFonts();

    private Drawing() {}

    static byte[] png(String title, Figure.Image content) {
        if (!HAS_FONTS) {
            return png(new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB));
        }
        int width = content.width();
        int height = content.height() + TITLE_HEIGHT;
        double scale = Math.max(1, Math.min(2, Math.sqrt(MOST_PIXELS / width / height)));
        var image = new BufferedImage((int) (width * scale), (int) (height * scale), BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(scale, scale);
        paint(graphics, title, content);
        graphics.dispose();
        return png(image);
    }

    static String svg(String title, Figure.Image content) {
        return HAS_FONTS
                ? Svg.of(content.width(), content.height() + TITLE_HEIGHT, graphics -> paint(graphics, title, content))
                : "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"1\" height=\"1\"/>";
    }

    private static void paint(Graphics2D graphics, String title, Figure.Image content) {
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, content.width(), content.height() + TITLE_HEIGHT);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setColor(Palette.INK);
        graphics.setFont(font(14).deriveFont(Font.BOLD));
        Lettering.write(graphics, printable(title), 10, 17, Lettering.LEFT, content.width() - 20);
        graphics.setFont(font(12));
        var area = (Graphics2D) graphics.create(0, TITLE_HEIGHT, content.width(), content.height());
        content.painter().accept(area);
        area.dispose();
    }

    /** On one line, and without the characters that XML cannot hold. */
    static String printable(String text) {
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
        return shortened(name, LONGEST_LABEL);
    }

    /** The same, for a text of at most so many characters. */
    public static String shortened(String name, int longest) {
        int[] points = printable(name).codePoints().toArray();
        if (points.length <= longest) {
            return points.length == 0 ? " " : new String(points, 0, points.length);
        }
        int head = longest / 3;
        int tail = longest - head - 1;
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
