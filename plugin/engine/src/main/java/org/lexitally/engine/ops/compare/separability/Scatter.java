package org.lexitally.engine.ops.compare.separability;

import java.util.List;

/**
 * Where the documents lie on two components.
 *
 * @param documents at least one, each with its true language
 * @param grid the classifier's choice at each point of a rectangular grid, or nothing
 */
public record Scatter(Components axes, List<String> languages, List<Point> documents, List<Point> grid) {

    /** The language of a grid point at which the classifier prefers none. */
    public static final int NONE = -1;

    /** A place, and an index into the languages. */
    public record Point(double x, double y, int language) {}
}
