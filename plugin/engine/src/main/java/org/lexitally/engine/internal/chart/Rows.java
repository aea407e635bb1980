package org.lexitally.engine.internal.chart;

import java.awt.Graphics2D;
import java.util.List;
import java.util.Locale;

/** The named rows of a plot, from the top down. A chart's own axis would skip names to save room. */
public final class Rows {
    /** More rows than this make an image that no paper can hold. A view has them all. */
    public static final int MOST = 150;

    private final List<String> labels;
    private final int all;

    public Rows(List<String> names, int most) {
        labels = names.stream().limit(most).map(Drawing::label).toList();
        all = names.size();
    }

    public int size() {
        return labels.size();
    }

    /** The room that the names take, left of the chart. */
    public int gutter() {
        return Math.max(40, Lettering.room(labels)) + 12;
    }

    /** What a title adds where rows are left out, or else nothing. */
    public String cut() {
        return cut(size(), all, "rows");
    }

    public static String cut(int shown, int all, String things) {
        return shown == all ? "" : String.format(Locale.ROOT, " (first %d of %,d %s)", shown, all, things);
    }

    /** The height of a row's middle on the screen. */
    public double middle(Layer at, int row) {
        return at.top() + (row + 0.5) * (at.bottom() - at.top()) / size();
    }

    public void name(Graphics2D graphics, Layer at) {
        graphics.setColor(Palette.INK);
        graphics.setFont(Drawing.font(12));
        for (int row = 0; row < size(); row++) {
            Lettering.write(graphics, labels.get(row), at.left() - 6, middle(at, row), Lettering.RIGHT, gutter() - 6);
        }
    }
}
