package org.lexitally.engine.ops.compare.groups;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.internal.ratings.Factor;
import org.lexitally.engine.internal.ratings.Variables;

/** Reads one column that has a role, as numbers or as labels, and makes a {@link Predictor} of it. */
final class RoleReader {
    /** A level may be spelled in several ways, so reading stops only at this many spellings for each level allowed. */
    private static final int SPELLINGS_PER_LEVEL = 8;

    private final String name;
    private final Variables number;
    private final @Nullable Limit limit;
    private final Factor.Spellings spellings;
    private @Nullable Factor factor;
    private int missing;

    /** The most levels that a column may have, what they are called, and what to do about more. */
    record Limit(int most, String plural, String remedy, Setting<?> setting) {}

    /** The limit is null for a column of numbers. */
    RoleReader(Columns input, int column, @Nullable Limit limit) {
        name = input.get(column).name();
        number = Variables.of(input, new int[] {column});
        spellings = new Factor.Spellings(input, column);
        this.limit = limit;
    }

    /** Whether the row has no value here. Those that have none are counted. */
    boolean lacks(Row row) {
        boolean lacks = limit == null ? Double.isNaN(number.read(row)[0]) : spellings.read(row) == null;
        missing += lacks ? 1 : 0;
        return lacks;
    }

    /** The row's number, or that of its spelling. */
    double read(Row row) {
        if (limit == null) {
            return number.read(row)[0];
        }
        int spelling = spellings.add(Objects.requireNonNull(spellings.read(row)));
        checkLevels(spellings.size() / SPELLINGS_PER_LEVEL);
        return spelling;
    }

    private void checkLevels(int levels) {
        if (limit != null && levels > limit.most) {
            throw new InputException(
                    "The column \"" + name + "\" has more than " + limit.most + " different values, which are too many "
                            + limit.plural + ". " + limit.remedy,
                    limit.setting);
        }
    }

    /** From what {@link #read} gave for all rows. It takes over the array. */
    Predictor predictor(double[] values) {
        if (limit == null) {
            return Predictor.numeric(name, values);
        }
        Factor levels = factor();
        Arrays.setAll(values, row -> levels.level((int) values[row]));
        return new Predictor(name, values, levels.size(), 0);
    }

    /** Comes after the last row. A column of numbers has no levels. */
    Factor factor() {
        if (factor == null) {
            factor = new Factor(spellings);
            checkLevels(factor.size());
        }
        return factor;
    }

    /** Such as {@code 3 in "age"}, where any row lacks a value. */
    Optional<String> missing() {
        return missing == 0
                ? Optional.empty()
                : Optional.of(String.format(Locale.ROOT, "%,d in \"%s\"", missing, name));
    }
}
