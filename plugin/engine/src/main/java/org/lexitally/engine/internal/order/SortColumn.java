package org.lexitally.engine.internal.order;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Decimals;

/**
 * Turns the cells of the order column into exact numbers: ids and numbers as they are, dates and times as seconds. It
 * observes all cells of a text column before it reads any. Text is never sorted as text, which would put 10 before 9.
 */
public final class SortColumn {
    private static final BigDecimal LARGEST_EXACT_DOUBLE = BigDecimal.valueOf(1L << 53);
    /** From twelve digits on, spreadsheets show and save a number as 7.85E+11. */
    private static final BigDecimal SMALLEST_SHORTENED = BigDecimal.valueOf(100_000_000_000L);

    private static final int LONGEST_CELL = 100;
    private static final int SECONDS_A_DAY = 86_400;

    private enum Kind {
        NUMBER("a number"),
        DATE("a date with no time zone"),
        ZONED_DATE("a date with a time zone"),
        TIME("a time of day"),
        ZONED_TIME("a time of day with a time zone");

        private final String phrase;

        Kind(String phrase) {
            this.phrase = phrase;
        }
    }

    private final int index;
    private final Column column;
    private final Argument setting;
    private final Decimals decimals = new Decimals();
    private final Dates dates;
    private Map<String, LocalDate> days = Map.of();
    private @Nullable Kind kind;

    /** Errors point to {@code setting}, with which the user chose the column. */
    public SortColumn(Columns input, int index, Argument setting) {
        this.setting = setting;
        this.index = index;
        column = input.get(index);
        dates = new Dates(column.name(), setting);
    }

    public String name() {
        return column.name();
    }

    public Decimals decimals() {
        return decimals;
    }

    /** Whether the cells must all be observed before any is read. */
    public boolean needsObserving() {
        return !column.type().isNumeric();
    }

    public void observe(Row row) {
        String cell = row.trimmed(index);
        if (!needsObserving() || Decimals.isMissing(cell)) {
            return;
        }
        Kind found = cell.length() > LONGEST_CELL ? null : decimals.observe(cell) ? Kind.NUMBER : timeKind(cell, row);
        if (found == null) {
            throw refusal(
                    row,
                    "is neither a number nor a date or time that can be read, so the order is not known. Use"
                            + " numbers, ids of digits alone, or times such as 2017-10-16 22:59:30.");
        }
        if (kind != null && kind != found) {
            throw refusal(
                    row,
                    "is " + found.phrase + ", and the row before it has " + kind.phrase
                            + ", so their order is not known. Write them all in one way.");
        }
        kind = found;
    }

    private @Nullable Kind timeKind(String cell, Row row) {
        Timestamp stamp = Timestamp.parse(cell).orElse(null);
        if (stamp == null) {
            return null;
        }
        if (stamp.date().isEmpty()) {
            return stamp.zone() == null ? Kind.TIME : Kind.ZONED_TIME;
        }
        return !dates.observe(stamp.date(), row) ? null : stamp.zone() == null ? Kind.DATE : Kind.ZONED_DATE;
    }

    /** Comes after the last cell is observed. */
    public void finish() {
        days = dates.finish();
    }

    private boolean isTime() {
        return kind != null && kind != Kind.NUMBER;
    }

    /** The row's place in the order, or null where its cell is missing. */
    @Nullable
    public BigDecimal read(Row row) {
        String cell = row.trimmed(index);
        if (Decimals.isMissing(cell)) {
            return null;
        }
        if (isTime()) {
            return seconds(Timestamp.parse(cell).orElseThrow());
        }
        // Parsing refuses a mark that may separate thousands. The double itself is too coarse for ids.
        double rough = needsObserving() ? decimals.parse(cell, row, name()) : row.number(index);
        if (Double.isInfinite(rough)) {
            throw refusal(row, "is too large. Correct it, or leave the cell empty.");
        }
        return rough == 0
                ? BigDecimal.ZERO
                : new BigDecimal(
                        needsObserving()
                                ? decimals.digits(cell, row, name())
                                : cell.replace(',', '.').replace('−', '-'));
    }

    private BigDecimal seconds(Timestamp stamp) {
        long seconds = days.getOrDefault(stamp.date(), LocalDate.EPOCH).toEpochDay() * SECONDS_A_DAY
                + stamp.time().toSecondOfDay()
                - Objects.requireNonNullElse(stamp.zone(), ZoneOffset.UTC).getTotalSeconds();
        int nanos = stamp.time().get(ChronoField.NANO_OF_SECOND);
        return nanos == 0
                ? BigDecimal.valueOf(seconds)
                : BigDecimal.valueOf(seconds).add(BigDecimal.valueOf(nanos, 9));
    }

    /** Whether a place is so large that it is an id, which no two rows should share. */
    public boolean isId(BigDecimal place) {
        return place.compareTo(LARGEST_EXACT_DOUBLE) > 0;
    }

    /** Refuses two consecutive ids that were rounded so much that their true order is not known. */
    public void checkApart(BigDecimal first, BigDecimal second) {
        BigDecimal coarser = first.scale() <= second.scale() ? first : second;
        BigDecimal smallest = column.type() == ColumnType.NUMBER ? LARGEST_EXACT_DOUBLE : SMALLEST_SHORTENED;
        boolean isRounded = (coarser.scale() < 0 || column.type() == ColumnType.NUMBER)
                && coarser.abs().compareTo(smallest) >= 0;
        if (isRounded && second.subtract(first).abs().compareTo(coarser.ulp()) < 0) {
            throw new InputException(
                    "The ids in column \"" + name() + "\" have been rounded, as to " + coarser + ", so their order is"
                            + " lost. Spreadsheets and floating-point columns do this to long ids. Read them from the"
                            + " original file as text or as long integers, or order by the time.",
                    setting);
        }
    }

    /** A place as the user would write it. Times with a zone are in UTC. */
    public String format(BigDecimal place) {
        if (!isTime()) {
            return place.scale() > 0 ? place.stripTrailingZeros().toPlainString() : place.toPlainString();
        }
        var time = LocalDateTime.ofEpochSecond(
                place.setScale(0, RoundingMode.FLOOR).longValue(), 0, ZoneOffset.UTC);
        return (days.isEmpty() ? time.toLocalTime().toString() : time.toString())
                + (kind == Kind.ZONED_DATE || kind == Kind.ZONED_TIME ? "Z" : "");
    }

    private InputException refusal(Row row, String problem) {
        String cell = StringUtils.abbreviate(row.trimmed(index), LONGEST_CELL);
        return new InputException(row.place() + ": \"" + cell + "\" in column \"" + name() + "\" " + problem, setting);
    }
}
