package org.lexitally.engine.internal.sheet;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.entries.Faults;

/** Reads the cells of the columns that say what an entry counts for. */
final class Weights {
    /** The entry is not in the category. */
    static final double ABSENT = Double.NEGATIVE_INFINITY;

    private final Decimals decimals = new Decimals();
    private final Faults faults;
    private final Predicate<SheetColumn> zeroIsAbsent;
    private final boolean years;

    Weights(List<SheetColumn> columns, Predicate<SheetColumn> zeroIsAbsent, Faults faults) {
        this.faults = faults;
        years = columns.stream().anyMatch(column -> column.hasYears() && column.zeros > 0);
        this.zeroIsAbsent = zeroIsAbsent;
        columns.stream()
                .filter(column -> column.fractions > 0)
                .forEach(column -> column.cells().forEach(decimals::observe));
    }

    /** The weight, {@link #ABSENT}, or NaN where the cell is empty or says that it is missing. */
    double of(SheetColumn column, Line line) {
        String cell = column.cell(line);
        if (cell.isEmpty()) {
            return Double.NaN;
        }
        if (Decimals.isNumber(cell)) {
            double weight = decimals.parse(cell, line, column.label());
            if (Double.isInfinite(weight)) {
                faults.add(line, "the weight is infinite. Give a finite number.");
            }
            return years && column.hasYears()
                    ? (weight > 0 ? 1 : ABSENT)
                    : weight == 0 && zeroIsAbsent.test(column) ? ABSENT : weight;
        }
        Optional<Boolean> mark = column.mark(cell);
        // A spreadsheet's error value, or a question mark, stands for a weight that was meant to be there.
        if (mark.isEmpty() && (!SheetColumn.isMissing(cell) || cell.startsWith("#") || cell.equals("?"))) {
            faults.add(
                    line,
                    "\"" + cell + "\" in column \"" + column.label()
                            + "\" is not a number or an X. Correct it, or leave the cell empty.");
        }
        return mark.map(member -> member ? 1 : ABSENT).orElse(Double.NaN);
    }
}
