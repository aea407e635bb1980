package org.lexitally.engine.internal.ratings;

import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.ops.StatisticsSettings;

/** Shows an input with one row for each target and rater, also where it has one column for each rater. */
public final class LongForm {
    private static final String RATING = "Rating";

    /** A longer string is a text that was rated. */
    private static final int LONGEST_LABEL = 24;

    public final int target;
    public final int rater;
    public final Columns columns;

    private final Columns input;
    private final int inputTarget;
    private final int[] raterColumns;

    /** @param numeric whether a rater's column must hold numbers */
    public LongForm(Columns input, Roles roles, boolean numeric) {
        this.input = input;
        boolean stacked = !roles.raterColumns().isEmpty();
        inputTarget = stacked && roles.target().isEmpty()
                ? -1
                : Labels.column(input, roles.target(), StatisticsSettings.TARGET);
        raterColumns = roles.raterColumns().stream()
                .mapToInt(name -> raterColumn(name, numeric))
                .distinct()
                .toArray();
        if (raterColumns.length == 1) {
            throw new InputException("Only one rater's column is chosen. Choose two or more.", Option.RATER_COLUMNS);
        }
        target = stacked ? 0 : inputTarget;
        rater = stacked ? 1 : Labels.column(input, roles.rater(), StatisticsSettings.RATER);
        if (target == rater) {
            throw new InputException(
                    "The column \"" + roles.rater() + "\" cannot name both the target and the rater. Choose the"
                            + " document's id as the target, and the language, translation or judge as the rater.",
                    StatisticsSettings.RATER);
        }
        Column rating = numeric ? Column.number(RATING) : Column.text(RATING);
        columns = stacked ? Columns.of(Column.text("Target"), Column.text("Rater"), rating) : input;
    }

    private int raterColumn(String name, boolean numeric) {
        int column = Labels.column(input, name, Option.RATER_COLUMNS);
        if (column == inputTarget) {
            throw new InputException(
                    "The column \"" + name + "\" names the target, so it cannot hold a rater's ratings too.",
                    Option.RATER_COLUMNS);
        }
        if (numeric && !input.get(column).type().isNumeric()) {
            throw new InputException(
                    "The column \"" + name + "\" does not hold numbers. Convert it to numbers, or compare the ratings"
                            + " on a nominal or an ordinal scale.",
                    Option.SCALE);
        }
        return column;
    }

    public boolean isStacked() {
        return raterColumns.length > 0;
    }

    public String name(int column) {
        return columns.get(column).name();
    }

    /** The word for each column that cannot be a variable, by its index. */
    public Map<Integer, String> roles() {
        return Map.of(target, "target", rater, "rater");
    }

    /** The input's rows, with {@link #columns}. */
    public Table of(Table table) {
        return !isStacked()
                ? table
                : new Table() {
                    @Override
                    public Columns columns() {
                        return columns;
                    }

                    @Override
                    public void read(Consumer<Row> action) {
                        long[] position = {0};
                        table.read(row -> {
                            String name = inputTarget < 0 ? Long.toString(++position[0]) : row.text(inputTarget);
                            for (int column : raterColumns) {
                                action.accept(
                                        new Cell(row, name, input.get(column).name(), column));
                            }
                        });
                    }
                };
    }

    /** The input's row behind a row of {@link #of}. */
    static Row source(Row row) {
        return row instanceof Cell cell ? cell.row() : row;
    }

    /** The words that name a row of {@link #of}: its target, or without a target column, its cells beside the ratings. */
    Stream<String> labels(Row row) {
        IntStream columns = inputTarget >= 0
                ? IntStream.of(inputTarget)
                : IntStream.range(0, input.size())
                        .filter(column -> input.get(column).type() != ColumnType.DOCUMENT)
                        .filter(column -> IntStream.of(raterColumns).noneMatch(own -> own == column));
        return columns.mapToObj(source(row)::trimmed)
                .filter(label -> !label.isEmpty() && label.length() <= LONGEST_LABEL && !Decimals.isNumber(label));
    }

    /** One rater's cell as a row of its own. */
    private record Cell(Row row, @Nullable String target, String rater, int source) implements Row {
        @Override
        public @Nullable String text(int column) {
            return column == 0 ? target : column == 1 ? rater : row.text(source);
        }

        @Override
        public double number(int column) {
            return row.number(source);
        }

        @Override
        public String place() {
            return row.place() + ", rater \"" + rater + '"';
        }
    }
}
