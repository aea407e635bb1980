package org.lexitally.engine.dictionary.io;

/** A setting that the source has to make evident, unless the user settles it. */
public enum Choice {
    AUTO,
    YES,
    NO
}
