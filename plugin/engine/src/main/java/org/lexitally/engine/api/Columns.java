package org.lexitally.engine.api;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The columns of a table, in order. */
public record Columns(List<Column> list) {

    public Columns {
        list = List.copyOf(list);
    }

    public static Columns of(Column... columns) {
        return new Columns(List.of(columns));
    }

    public int size() {
        return list.size();
    }

    public Column get(int index) {
        return list.get(index);
    }

    public List<String> names() {
        return list.stream().map(Column::name).toList();
    }

    /** The column of this name, or else the only one that differs from it just in case or surrounding spaces. */
    public OptionalInt find(String name) {
        List<String> names = names();
        if (names.contains(name)) {
            return OptionalInt.of(names.indexOf(name));
        }
        int[] alike = IntStream.range(0, size())
                .filter(i -> names.get(i).strip().equalsIgnoreCase(name.strip()))
                .toArray();
        return alike.length == 1 ? OptionalInt.of(alike[0]) : OptionalInt.empty();
    }

    /** Like {@link #find}, for a column that the user named with {@code option}. */
    public int require(String name, Argument option) {
        if (name.isBlank() && find(name).isEmpty()) {
            throw new InputException("No column is chosen.", option);
        }
        return find(name)
                .orElseThrow(() ->
                        InputException.unknown("The table has no column \"" + name + "\".", name, names(), option));
    }

    /** These columns and then the others. */
    public Columns plus(Columns others) {
        return new Columns(Stream.concat(list.stream(), others.list.stream()).toList());
    }

    /** These columns, renamed as KNIME does ({@code WC (#1)}) where a name is taken in {@code input} or repeats. */
    public Columns distinctFrom(Columns input) {
        Set<String> taken = new HashSet<>(input.names());
        List<Column> renamed = new ArrayList<>();
        for (Column column : list) {
            String name = column.name();
            for (int copy = 1; !taken.add(name); copy++) {
                name = column.name() + " (#" + copy + ")";
            }
            renamed.add(column.named(name));
        }
        return new Columns(renamed);
    }
}
