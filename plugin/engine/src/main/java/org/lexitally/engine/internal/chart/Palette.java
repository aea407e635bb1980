package org.lexitally.engine.internal.chart;

import java.awt.Color;
import java.util.List;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** The colours of Okabe and Ito, which colour-blind readers can tell apart. Shapes repeat what colours say. */
public final class Palette {
    public static final Color INK = new Color(0x222222);
    public static final Color GREY = new Color(0x767676);
    public static final Color RULE = new Color(0xDDDDDD);
    static final Color FAINT = new Color(0x14000000, true);
    public static final Color BLUE = new Color(0x0072B2);
    public static final Color ORANGE = new Color(0xE69F00);
    private static final Color VERMILION = new Color(0xD55E00);

    /** Their yellow is left out, since it hardly shows on white. */
    private static final List<Color> COLOURS = List.of(
            BLUE, ORANGE, new Color(0x009E73), new Color(0xCC79A7), new Color(0x56B4E9), VERMILION, Color.BLACK);

    private static final List<Marker> MARKERS = List.of(
            SeriesMarkers.CIRCLE,
            SeriesMarkers.SQUARE,
            SeriesMarkers.TRIANGLE_UP,
            SeriesMarkers.DIAMOND,
            SeriesMarkers.TRIANGLE_DOWN,
            SeriesMarkers.CROSS);

    private Palette() {}

    /** With {@link #marker}, it tells 42 groups apart. */
    public static Color colour(int group) {
        return COLOURS.get(group % COLOURS.size());
    }

    public static Marker marker(int group) {
        return MARKERS.get(group % MARKERS.size());
    }

    /** The colour as ARGB, with an opacity from 0 to 255. */
    public static int translucent(Color colour, int opacity) {
        return opacity << 24 | (colour.getRGB() & 0xFFFFFF);
    }

    /** From white at a strength of 0 to the colour at 1. */
    public static Color tint(Color colour, double strength) {
        return new Color(
                (int) Math.round(255 - strength * (255 - colour.getRed())),
                (int) Math.round(255 - strength * (255 - colour.getGreen())),
                (int) Math.round(255 - strength * (255 - colour.getBlue())));
    }
}
