package org.lexitally.engine.text;

import java.util.Locale;

/** A named set of counting rules, for a paper's methods section. */
public enum Profile {
    /** WC never depends on the dictionary. A hyphenated word, a number and a URL are one word each. */
    STANDARD,
    /** Hyphens split words, a match is one word in WC, and an entry with a wildcard beats an exact one. */
    LIWC2015;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
