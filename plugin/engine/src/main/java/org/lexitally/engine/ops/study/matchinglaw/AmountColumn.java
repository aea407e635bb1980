package org.lexitally.engine.ops.study.matchinglaw;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Decimals;

/** The behavior or the reinforcer column as numbers, whatever its type. True is 1, and false is 0. */
final class AmountColumn {
    /** Far below the size at which a sum overflows. */
    private static final double LARGEST = 1e100;

    private static final Map<String, Double> TRUTHS =
            Map.of("true", 1.0, "t", 1.0, "yes", 1.0, "y", 1.0, "false", 0.0, "f", 0.0, "no", 0.0, "n", 0.0);

    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2}\\.\\d{3}");

    private final int index;
    private final Column column;
    private final Argument setting;
    final Decimals decimals = new Decimals();
    private boolean hasWholeNumbers;
    private boolean hasFractions;

    AmountColumn(Columns input, int index, Argument setting) {
        this.index = index;
        column = input.get(index);
        this.setting = setting;
    }

    /** Whether the cells must all be observed before any is read, to learn their decimal mark. */
    boolean needsObserving() {
        return column.type() == ColumnType.TEXT;
    }

    void observe(Row row) {
        String cell = row.trimmed(index);
        if (needsObserving() && decimals.observe(cell) && setting.equals(MatchingLaw.REINFORCER)) {
            hasWholeNumbers |= !cell.contains(".");
            hasFractions = hasFractions
                    || (cell.contains(".") && !THOUSANDS.matcher(cell).matches());
        }
    }

    /** NaN where the cell is missing. */
    double read(Row row) {
        double value = column.type().isNumeric() ? row.number(index) : parse(row);
        if (Math.abs(value) > LARGEST) {
            throw refusal(row, "is too large to compute with. Correct it, or leave the cell empty.");
        }
        // Adding 0 turns -0 into 0, which sorts apart from it.
        return value + 0.0;
    }

    private double parse(Row row) {
        String cell = row.trimmed(index);
        if (hasWholeNumbers
                && !hasFractions
                && cell.contains(".")
                && THOUSANDS.matcher(cell).matches()) {
            throw refusal(
                    row,
                    "stands among whole numbers, so its point may separate thousands. Write counts with no separators.");
        }
        if (Decimals.isNumber(cell) || Decimals.isMissing(cell)) {
            return decimals.parse(cell, row, column.name());
        }
        Double truth = TRUTHS.get(cell.toLowerCase(Locale.ROOT));
        if (truth == null) {
            throw refusal(row, "is neither a number nor true or false. Correct it, or choose another column.");
        }
        return truth;
    }

    InputException refusal(Row row, String problem) {
        return new InputException(
                row.place() + ": \"" + row.trimmed(index) + "\" in column \"" + column.name() + "\" " + problem,
                setting);
    }
}
