package org.lexitally.engine.internal.chart;

import java.awt.Graphics2D;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** Writes short texts beside marks. Widths are estimated, since a plot's size is needed before it has a font. */
public final class Lettering {
    public static final double LEFT = 0;
    public static final double CENTRE = 0.5;
    public static final double RIGHT = 1;

    private Lettering() {}

    /** With two decimals, and no sign before a zero. */
    public static String figure(double value) {
        return figure(value, 2);
    }

    public static String figure(double value, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", value).replaceFirst("^-(?=[0.]+$)", "");
    }

    /** For a cell of a page's table, which is empty where the value is missing. */
    public static String cell(double value) {
        return Double.isNaN(value) ? "" : figure(value);
    }

    /** A value with its confidence limits, if it has any. */
    public static String figures(double value, double lower, double upper) {
        if (Double.isNaN(value)) {
            return "missing";
        }
        return figure(value)
                + (Double.isNaN(lower) || Double.isNaN(upper) ? "" : " [" + figure(lower) + ", " + figure(upper) + "]");
    }

    /** With three decimals, or empty where it is missing. */
    public static String probability(double p) {
        return Double.isNaN(p) ? "" : p < 0.001 ? "< 0.001" : figure(p, 3);
    }

    /** A share with all its digits, such as {@code 97.5%}. */
    public static String percent(double share) {
        return BigDecimal.valueOf(share).movePointRight(2).toPlainString() + "%";
    }

    /** About the width of the longest label. Chinese characters and emoji are twice as wide as Latin letters. */
    public static int room(List<String> labels) {
        return labels.stream()
                .mapToInt(label ->
                        label.codePoints().map(c -> c < 0x2E80 ? 7 : 13).sum())
                .max()
                .orElse(0);
    }

    /** Writes with this share of the text left of x, and its middle at y. Text that is wider than its room is narrowed. */
    public static void write(Graphics2D graphics, String text, double x, double y, double anchor, double room) {
        double width = graphics.getFont()
                .getStringBounds(text, graphics.getFontRenderContext())
                .getWidth();
        var own = (Graphics2D) graphics.create();
        own.translate(x, y);
        own.scale(width > room ? room / width : 1, 1);
        own.drawString(text, (float) (-anchor * width), 0.36f * own.getFont().getSize2D());
        own.dispose();
    }
}
