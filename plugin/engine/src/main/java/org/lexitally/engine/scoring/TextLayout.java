package org.lexitally.engine.scoring;

import java.util.Locale;

/** Where the scores of several text columns go. */
public enum TextLayout {
    /** Each text column has score columns of its own, such as {@code essay_WC}. */
    SIDE_BY_SIDE,
    /** Each text column has a row of its own. */
    ROWS,
    /** The texts' counts are added up, and give one set of scores. */
    JOINED;

    /** As the command line takes it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
