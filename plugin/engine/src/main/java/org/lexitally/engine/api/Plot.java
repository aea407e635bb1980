package org.lexitally.engine.api;

/**
 * A finished plot.
 *
 * @param title which the image also shows
 * @param caption how to read the plot, and what it leaves out
 * @param width on a screen. The image has up to twice as many pixels, for print.
 */
@SuppressWarnings("ArrayRecordComponent")
public record Plot(String title, String caption, int width, byte[] png) {
    @Override
    public byte[] png() {
        return png.clone();
    }
}
