package org.lexitally.engine.ops.dictionary.explain;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.lexitally.engine.dictionary.Entry;

/**
 * One entry taken out of a category, or one word put into it.
 *
 * @param rows the dictionary's rows that go, or the one that comes
 */
record Edit(Panel panel, Kind kind, List<Entry> rows) {
    enum Kind {
        REMOVAL,
        ADDITION,
        /** Of a word that other categories have. Such a word often tracks a category without belonging to it. */
        SECOND_LISTING
    }

    boolean adds() {
        return kind != Kind.REMOVAL;
    }

    Entry first() {
        return rows.get(0);
    }

    /** The edits that are ranked against each other have equal fields. */
    Field field() {
        return new Field(panel.column, Objects.toString(first().language(), ""), adds());
    }

    record Field(int column, String language, boolean adds) {}

    /** Such as {@code remove not (en)}. */
    String label() {
        return (adds() ? "add " : "remove ")
                + first().text()
                + (first().language() == null ? "" : " (" + first().language() + ")");
    }

    /** Those rows of a dictionary after this edit. */
    List<Entry> applyTo(List<Entry> some) {
        return adds()
                ? Stream.concat(some.stream(), rows.stream()).toList()
                : some.stream().filter(row -> !rows.contains(row)).toList();
    }
}
