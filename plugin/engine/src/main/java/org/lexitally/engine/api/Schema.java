package org.lexitally.engine.api;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The columns of an output, and where each comes from. A column that is copied from the first input keeps its type and
 * its cells as they are, also where the engine does not know that type.
 */
public record Schema(List<Field> fields) {
    /** How a column relates to the first input. */
    public enum Origin {
        NEW,
        /** Each row has the cell of its source row. The operation writes no value for it. */
        COPIED,
        /** It holds values that occur in the input's column, and in KNIME gets its type, so that the two can be joined. */
        LABELS
    }

    /**
     * One column of an output.
     *
     * @param source the index of the first input's column, or -1 for a new one
     */
    public record Field(Column column, Origin origin, int source) {}

    public Schema {
        fields = List.copyOf(fields);
    }

    public static Schema of(Columns added) {
        return new Schema(added.list().stream()
                .map(column -> new Field(column, Origin.NEW, -1))
                .toList());
    }

    /** All columns of the first input, which may have been given other names. */
    public static Schema copyOf(Columns input) {
        return new Schema(IntStream.range(0, input.size())
                .mapToObj(i -> new Field(input.get(i), Origin.COPIED, i))
                .toList());
    }

    public Schema plus(Columns added) {
        return plus(of(added));
    }

    public Schema plus(Schema others) {
        return new Schema(Stream.concat(fields.stream(), others.fields.stream()).toList());
    }

    /** With a new column in the place of this one. */
    public Schema replace(int index, Column column) {
        List<Field> changed = new ArrayList<>(fields);
        changed.set(index, new Field(column, Origin.NEW, -1));
        return new Schema(changed);
    }

    /** Says that the columns of these names hold values of the input's column {@code source}, unless that is empty. */
    public Schema labels(Columns input, String source, String... names) {
        int index = source.isEmpty() ? -1 : input.find(source).orElse(-1);
        return new Schema(fields.stream()
                .map(field -> index >= 0 && List.of(names).contains(field.column.name())
                        ? new Field(field.column, Origin.LABELS, index)
                        : field)
                .toList());
    }

    public Columns columns() {
        return new Columns(fields.stream().map(Field::column).toList());
    }
}
