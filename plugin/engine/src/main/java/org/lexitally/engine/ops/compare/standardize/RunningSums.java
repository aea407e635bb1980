package org.lexitally.engine.ops.compare.standardize;

import java.util.stream.Stream;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.ratings.Series;

/** Refuses a row of sums in a table that is read row by row. It would swell every mean and SD. */
final class RunningSums {
    /** A row is refused where the chance that it equals the sums by coincidence is below this. */
    private static final double CHANCE = 1e-7;

    private final Series[] above;

    RunningSums(int variables) {
        above = Stream.generate(Series::new).limit(variables).toArray(Series[]::new);
    }

    /** Takes the row's value for each variable. */
    void add(Row row, double[] values) {
        double chance = 1;
        for (int variable = 0; variable < values.length; variable++) {
            if (!Double.isNaN(values[variable])) {
                // The chance is NaN once a value is not its column's sum, and the other values then need no test.
                chance = Double.isNaN(chance) ? chance : chance * above[variable].asSum(values[variable]);
                above[variable].add(values[variable]);
            }
        }
        if (chance < CHANCE) {
            throw new InputException(row.place() + " holds the sums of the rows above it, and would count as one more"
                    + " row. Remove it, and any other rows that sum up the table.");
        }
    }
}
