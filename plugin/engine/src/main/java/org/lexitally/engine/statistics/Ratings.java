package org.lexitally.engine.statistics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Row;
import org.lexitally.engine.table.Suggestion;
import org.lexitally.engine.table.Table;

/** The rows of a long table, paired up by target and rater. */
public final class Ratings {
    /** The Pearson table grows with the square of this, and more raters nearly always mean a wrong column. */
    private static final int MOST_RATERS = 100;

    private final List<String> raters;

    /** By rater and target; null where the table has no such row. */
    private final @Nullable Rated[][] grid;

    private Ratings(List<String> raters, @Nullable Rated[][] grid) {
        this.raters = raters;
        this.grid = grid;
    }

    public static Ratings read(Table table, int target, int rater, Variables variables, Consumer<String> warnings) {
        var reader = new Reader(target, rater, variables);
        table.read(reader::add);
        return reader.pairUp(warnings);
    }

    /** The variable's values for each rater, with the targets in the same order. */
    public List<RaterValues> of(int variable) {
        List<RaterValues> all = new ArrayList<>();
        for (int rater = 0; rater < grid.length; rater++) {
            double[] values = new double[grid[rater].length];
            for (int target = 0; target < values.length; target++) {
                Rated row = grid[rater][target];
                values[target] = row == null ? Double.NaN : row.values[variable];
            }
            all.add(new RaterValues(raters.get(rater), values));
        }
        return all;
    }

    /** What is kept of a row. */
    private static final class Rated {
        private final String target;
        private final String rater;
        private final String place;
        private final double[] values;

        Rated(String target, String rater, String place, double[] values) {
            this.target = target;
            this.rater = rater;
            this.place = place;
            this.values = values;
        }
    }

    /** Collects the rows first, since only the whole rater column shows which spellings are one rater. */
    private static final class Reader {
        private final int targetColumn;
        private final int raterColumn;
        private final Variables variables;
        private final List<Rated> rows = new ArrayList<>();
        private final Set<String> spellings = new LinkedHashSet<>();
        private long unlabelled;

        Reader(int targetColumn, int raterColumn, Variables variables) {
            this.targetColumn = targetColumn;
            this.raterColumn = raterColumn;
            this.variables = variables;
        }

        void add(Row row) {
            String target = Labels.read(row, targetColumn);
            String rater = Labels.read(row, raterColumn);
            if (target == null || rater == null) {
                unlabelled++;
                return;
            }
            if (spellings.add(rater) && spellings.size() > MOST_RATERS) {
                throw new InputException(
                        "The rater column has more than " + MOST_RATERS + " different values, which is the limit: "
                                + Suggestion.list(spellings) + ". Are target and rater swapped? A rater is a language,"
                                + " translation or judge, and a target is a document.",
                        Option.RATER);
            }
            rows.add(new Rated(target, rater, row.place(), variables.read(row)));
        }

        Ratings pairUp(Consumer<String> warnings) {
            if (unlabelled > 0) {
                warnings.accept("Left out " + Counted.of(unlabelled, "row") + " with no target or no rater.");
            }
            var raters = new Labels(spellings);
            raters.report("rater", warnings);
            Map<String, Integer> targets = new HashMap<>();
            rows.forEach(row -> targets.putIfAbsent(row.target, targets.size()));
            requirePairs(raters.names(), targets.size());
            Labels.reportNa(targets.keySet(), "target", warnings);
            if (!Labels.areLanguages(spellings) && Labels.areLanguages(targets.keySet())) {
                warnings.accept("The targets are languages and the raters are not. To compare languages, swap the"
                        + " target and rater columns.");
            }
            @Nullable Rated[][] grid = new Rated[raters.names().size()][targets.size()];
            for (Rated row : rows) {
                @Nullable Rated[] own = grid[raters.indexOf(row.rater)];
                int target = Objects.requireNonNull(targets.get(row.target));
                Rated earlier = own[target];
                if (earlier != null) {
                    throw repeated(row, earlier);
                }
                own[target] = row;
            }
            return new Ratings(raters.names(), grid);
        }

        private void requirePairs(List<String> raters, int targets) {
            if (raters.isEmpty()) {
                throw new InputException("The table has no row with both a target and a rater.");
            }
            if (raters.size() == 1) {
                throw new InputException(
                        "Agreement needs at least two raters, but the only one is " + Suggestion.list(raters)
                                + ". Give a table with one row for each target and rater.",
                        Option.RATER);
            }
            if (targets == rows.size()) {
                throw new InputException(
                        "Every row has a target of its own, so there is nothing to compare. Choose a target column"
                                + " that has the same value in all the rows of one document.",
                        Option.TARGET);
            }
        }

        private static InputException repeated(Rated row, Rated earlier) {
            String spelled = row.rater.equals(earlier.rater) ? "" : ", as \"" + earlier.rater + "\"";
            return new InputException(
                    row.place + ": the target \"" + row.target + "\" already has a row for the rater \"" + row.rater
                            + "\" (" + earlier.place + spelled + "). Remove or combine the repeated rows, or choose a"
                            + " target column that tells them apart.",
                    Option.TARGET);
        }
    }
}
