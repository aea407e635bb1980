package org.lexitally.engine.sheet;

/** A setting that the source has to make evident, unless the user settles it. */
public enum Choice {
    AUTO,
    YES,
    NO
}
