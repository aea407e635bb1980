package org.lexitally.engine.api;

/** A finished plot. */
public final class Plot {
    private final String title;
    private final String caption;
    private final int width;
    private final byte[] png;

    public Plot(String title, String caption, int width, byte[] png) {
        this.title = title;
        this.caption = caption;
        this.width = width;
        this.png = png;
    }

    /** The title, which the image also shows. */
    public String title() {
        return title;
    }

    /** How to read the plot, and what it leaves out. */
    public String caption() {
        return caption;
    }

    /** The width on a screen. The image has up to twice as many pixels, for print. */
    public int width() {
        return width;
    }

    public byte[] png() {
        return png.clone();
    }
}
