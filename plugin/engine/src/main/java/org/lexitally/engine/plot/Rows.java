package org.lexitally.engine.plot;

import java.awt.Graphics2D;
import java.util.List;
import java.util.Locale;

/** The named rows of a plot, from the top down. A chart's own axis would skip names to save room. */
final class Rows {
    /** More rows than this make an image that no page or screen can show. */
    static final int MOST = 150;

    private final List<String> labels;
    private final int all;

    Rows(List<String> names, int most) {
        labels = names.stream().limit(most).map(Drawing::label).toList();
        all = names.size();
    }

    int size() {
        return labels.size();
    }

    /** The room that the names take, left of the chart. */
    int gutter() {
        return Math.max(40, Lettering.room(labels)) + 12;
    }

    /** What a title adds where rows are left out, or else nothing. */
    String cut() {
        return cut(size(), all, "rows");
    }

    static String cut(int shown, int all, String things) {
        return shown == all ? "" : String.format(Locale.ROOT, " (first %d of %,d %s)", shown, all, things);
    }

    /** The height of a row's middle on the screen. */
    double middle(Layer at, int row) {
        return at.top() + (row + 0.5) * (at.bottom() - at.top()) / size();
    }

    void name(Graphics2D graphics, Layer at) {
        graphics.setColor(Palette.INK);
        graphics.setFont(Drawing.font(12));
        for (int row = 0; row < size(); row++) {
            Lettering.write(graphics, labels.get(row), at.left() - 6, middle(at, row), Lettering.RIGHT, gutter() - 6);
        }
    }
}
