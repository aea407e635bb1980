package org.lexitally.engine.internal.ratings;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.ops.StatisticsSettings;

/** Shows an input with one row for each target and rater, also where it has one column for each rater. */
public final class LongForm {
    private static final String RATING = "Rating";

    /** A longer string is taken for the text that was rated, and not for a label. */
    private static final int LONGEST_LABEL = 24;

    public final int target;
    public final int rater;
    public final Columns columns;

    private final Columns input;
    private final int inputTarget;
    private final List<Integer> raterColumns;

    private LongForm(
            Columns columns, int target, int rater, Columns input, int inputTarget, List<Integer> raterColumns) {
        this.columns = columns;
        this.target = target;
        this.rater = rater;
        this.input = input;
        this.inputTarget = inputTarget;
        this.raterColumns = raterColumns;
    }

    /** For an input that already has one row for each target and rater. */
    public static LongForm of(Columns input, String targetName, String raterName) {
        int target = Labels.column(input, targetName, StatisticsSettings.TARGET);
        int rater = Labels.column(input, raterName, StatisticsSettings.RATER);
        if (target == rater) {
            throw new InputException(
                    "The column \"" + raterName + "\" cannot name both the target and the rater. Choose the"
                            + " document's id as the target, and the language, translation or judge as the rater.",
                    StatisticsSettings.RATER);
        }
        return new LongForm(input, target, rater, input, target, List.of());
    }

    /** For an input with one column for each rater. Where {@code target} is -1, each row is a target. */
    public static LongForm stacked(Columns input, int target, List<Integer> raterColumns, boolean numeric) {
        Column rating = numeric ? Column.number(RATING) : Column.text(RATING);
        return new LongForm(
                Columns.of(Column.text("Target"), Column.text("Rater"), rating), 0, 1, input, target, raterColumns);
    }

    public boolean isStacked() {
        return !raterColumns.isEmpty();
    }

    /** "target" and "rater" by the indexes of their columns, which cannot be variables. */
    public Map<Integer, String> roles() {
        return Map.of(target, "target", rater, "rater");
    }

    /** The input's rows, with {@link #columns}. */
    public Table rows(Table table) {
        if (!isStacked()) {
            return table;
        }
        return new Table() {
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
                        action.accept(new Cell(row, name, input.get(column).name(), column));
                    }
                });
            }
        };
    }

    /** Whether a row of {@link #rows} has a target and a rater. A {@link Pairing} counts only those. */
    public boolean isLabelled(Row row) {
        return Labels.read(row, target) != null && Labels.read(row, rater) != null;
    }

    /** The input's row behind a row of {@link #rows}. */
    static Row source(Row row) {
        return row instanceof Cell cell ? cell.row() : row;
    }

    /** The words that name a row of {@link #rows}: its target, or without a target column, its cells beside the ratings. */
    Stream<String> labels(Row row) {
        IntStream columns = inputTarget >= 0
                ? IntStream.of(inputTarget)
                : IntStream.range(0, input.size())
                        .filter(column -> input.get(column).type() != ColumnType.DOCUMENT)
                        .filter(column -> !raterColumns.contains(column));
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
