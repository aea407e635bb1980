package org.lexitally.engine.api;

import java.util.function.Supplier;

/**
 * A finished plot.
 *
 * @param title which the image also shows
 * @param caption how to read the plot, and what it leaves out
 * @param width on a screen. The PNG has up to twice as many pixels, for print.
 * @param vectors draws it again, as the text of an SVG file
 */
@SuppressWarnings("ArrayRecordComponent")
public record Plot(String title, String caption, int width, byte[] png, Supplier<String> vectors) {
    /** The kinds of image. */
    public enum Format {
        PNG,
        SVG
    }

    /** What a node's image ports hold. Every operation that draws has it. A command goes by the file's name. */
    public static final Setting<Format> FORMAT = Setting.supplied("image-format", "Image format", Format.PNG);

    @Override
    public byte[] png() {
        return png.clone();
    }

    /** The text of an SVG file. */
    public String svg() {
        return vectors.get();
    }
}
