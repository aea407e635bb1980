package org.lexitally.engine.ops.dictionary.explain;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.lexitally.engine.dictionary.Entry;

/**
 * One entry taken out of a category, or one word put into it.
 *
 * @param category the one whose ICC judges the edit
 * @param rows the dictionary's rows that are removed, or the one that is added
 */
record Edit(CategoryScores category, Kind kind, List<Entry> rows) {
    enum Kind {
        REMOVAL,
        ADDITION,
        /** The addition of a word that other categories have. Such a word often correlates without belonging. */
        CROSS_LISTING
    }

    boolean adds() {
        return kind != Kind.REMOVAL;
    }

    Entry first() {
        return rows.get(0);
    }

    /** Edits are ranked within a group: the removals, or the additions, of one category and language. */
    Group group() {
        return new Group(category.column, Objects.toString(first().language(), ""), adds());
    }

    record Group(int column, String language, boolean adds) {}

    /** Such as {@code remove not (en)}. */
    String label() {
        return (adds() ? "add " : "remove ")
                + first().text()
                + (first().language() == null ? "" : " (" + first().language() + ")");
    }

    /** These rows of a dictionary, after this edit. */
    List<Entry> applyTo(List<Entry> some) {
        return adds()
                ? Stream.concat(some.stream(), rows.stream()).toList()
                : some.stream().filter(row -> !rows.contains(row)).toList();
    }
}
