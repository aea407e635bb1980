package org.lexitally.engine.dictionary;

import java.util.List;

/** The rows of a dictionary table. The order in which categories first appear is the order of their columns. */
public record Dictionary(List<Entry> entries) {

    public Dictionary {
        entries = List.copyOf(entries);
    }
}
