package org.lexitally.engine.scoring;

import java.util.Locale;

/** A named set of counting rules, for a paper's methods section. */
public enum Profile {
    /** WC never depends on the dictionary. A hyphenated word, a number and a URL are one word each. */
    STANDARD;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
