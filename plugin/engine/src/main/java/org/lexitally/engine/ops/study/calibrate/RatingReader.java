package org.lexitally.engine.ops.study.calibrate;

import java.util.function.Supplier;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.csv.CsvOutput;

/** Reads the cells of a column of ratings as people type them, and holds them to the scale. */
final class RatingReader {
    private final int index;
    private final Column column;
    private final RatingScale scale;
    private final Decimals decimals = new Decimals();
    private long offScale;
    private double greatestExcess;
    private String furthest = "";

    RatingReader(Columns input, int index, RatingScale scale) {
        this.index = index;
        column = input.get(index);
        this.scale = scale;
    }

    /**
     * The row's rating, or NaN where the cell is empty or says NA.
     *
     * @param subject gives the words before "the rating 99" in a message, such as {@code Ann gave KQFD-017}
     */
    double read(Row row, Supplier<String> subject) {
        String cell = row.trimmed(index);
        if (Decimals.isMissing(cell)) {
            return Double.NaN;
        }
        if (!decimals.observe(cell)) {
            throw new InputException(row.place() + ": " + subject.get() + " the rating \"" + cell
                    + "\", which is not a number. Correct it, or leave the cell empty.");
        }
        double rating = column.type().isNumeric() ? row.number(index) : decimals.parse(cell, row, column.name());
        double excess = scale.excess(rating);
        offScale += excess > 0 ? 1 : 0;
        if (excess > greatestExcess) {
            greatestExcess = excess;
            furthest = row.place() + ": " + subject.get() + " the rating " + CsvOutput.cell(rating);
        }
        return rating;
    }

    /**
     * Comes after the last row. It names the rating that lies furthest out, which is the likeliest to be a slip or a
     * code for no answer. It proposes no scale, since one that fits the ratings would take in such a code.
     */
    void refuseOffScale() {
        if (offScale > 0) {
            throw new InputException(
                    furthest + ", which is off the scale of " + scale
                            + (offScale > 1 ? ", as " + Counted.of(offScale - 1, "other is", "others are") : "")
                            + ". Correct it, or leave the cell empty if it means no answer. If the raters had another"
                            + " scale, give its ends, such as \"1 to 5\".",
                    Calibrator.SCALE);
        }
    }
}
