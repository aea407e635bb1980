package org.lexitally.engine.api;

import java.util.Optional;

/** A plot, which can be drawn as an image or shown on an {@link HtmlPage}. Each form is made when it is asked for. */
public interface Plot {
    /** The kinds of image. */
    enum Format {
        PNG,
        SVG
    }

    /** What a node's image ports hold. Every operation that draws has it. A command goes by the file's name. */
    Setting<Format> FORMAT = Setting.supplied("image-format", "Image format", Format.PNG);

    /** The view of an operation that has no report of its own around its plots. */
    Output PAGE = Output.page("Also write the plots here, as HTML with all their rows and values.");

    /** As the image shows it. It says what the image has no room for. */
    String title();

    /** How to read the plot. */
    String caption();

    /** The image's width on a screen. The PNG has up to twice as many pixels, for print. */
    int width();

    byte[] png();

    /** The text of an SVG file. */
    String svg();

    /** All of the plot as data, from which a page's script draws it. */
    String json();

    /** Why the image is blank, if it is. */
    Optional<String> fault();
}
