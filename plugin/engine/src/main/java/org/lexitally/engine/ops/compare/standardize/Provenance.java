package org.lexitally.engine.ops.compare.standardize;

import static org.lexitally.engine.api.Column.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.ratings.Scores;
import org.lexitally.engine.internal.ratings.Variables;

/**
 * Where a variable's values come from, as far as that is known. A standardizer table stores it, since its means and SDs
 * hold only for the same kind of score. An empty string is not known, and fits anything.
 *
 * @param score the score's own name, or an empty string where the variable is no score
 */
record Provenance(String score, String unit, Methods methods) {
    static final Columns COLUMNS = Columns.of(text("Score"), text("Unit"), text("Dictionary"), text("Settings"));

    private static final String STANDARDIZED = "standardized";
    private static final String CATEGORIES = " categories";
    private static final String OR = " or ";

    /** The unit of values that are neither counts nor percentages, such as weighted sums. It is never stored. */
    private static final String OTHER = "other";

    /** A spreadsheet may have rounded a percentage to one decimal. */
    private static final double ROUNDING = 0.05;

    private static final int CELLS_TO_READ = 200_000;

    /** From a row of a standardizer table, which need not have these columns. */
    static Provenance read(Columns columns, Row row) {
        List<String> cells = COLUMNS.names().stream()
                .map(name -> columns.find(name).stream()
                        .mapToObj(row::trimmed)
                        .findFirst()
                        .orElse(""))
                .toList();
        return new Provenance(cells.get(0), cells.get(1), new Methods("", cells.get(2), cells.get(3)));
    }

    /** For each variable: what its column says, or in a CSV file what the names and the first rows show. */
    static List<Provenance> of(Variables variables, Table table) {
        Scores scores = variables.scores;
        List<Row> rows = scores.areMarked() || scores.isEmpty() ? List.of() : firstRows(table);
        Map<Integer, NavigableMap<Integer, ScoreInfo>> runs = scores.runs();
        Map<Integer, Provenance> byRun = new HashMap<>();
        List<Provenance> all = new ArrayList<>();
        for (int column : variables.columns()) {
            ScoreInfo info = scores.info(column).orElse(null);
            var known = info == null
                    ? new Provenance("", "", Methods.UNKNOWN)
                    : new Provenance(info.name(), info.unit(), info.methods());
            if (variables.column(all.size()).isStandardized()) {
                known = new Provenance(known.score, STANDARDIZED, known.methods);
            } else if (info != null && !scores.areMarked() && info.kind() == ScoreInfo.Kind.CATEGORY) {
                NavigableMap<Integer, ScoreInfo> run = Objects.requireNonNull(runs.get(column));
                Provenance ofRun = byRun.computeIfAbsent(run.firstKey(), first -> inferred(run, variables, rows));
                known = new Provenance(known.score, ofRun.unit, ofRun.methods);
            }
            all.add(known);
        }
        return all;
    }

    /** Enough rows to see what kind of values a table holds. */
    static List<Row> firstRows(Table table) {
        return table.first(Math.max(20, CELLS_TO_READ / table.columns().size()));
    }

    /** From the names and values of a run of columns, which are those that one scorer wrote. */
    private static Provenance inferred(NavigableMap<Integer, ScoreInfo> run, Variables variables, List<Row> rows) {
        Columns columns = variables.input;
        IntPredicate category = column -> run.containsKey(column)
                && run.get(column).kind() == ScoreInfo.Kind.CATEGORY
                && columns.get(column).type().isNumeric();
        boolean hasWords = run.firstEntry().getValue().name().equals("WC")
                && columns.get(run.firstKey()).type().isNumeric();
        boolean hasAllCategories =
                run.values().stream().anyMatch(info -> info.name().equals("AllPunc"));
        int[] used = IntStream.of(variables.columns()).filter(category).toArray();
        long categories = run.keySet().stream().filter(category::test).count();
        return new Provenance(
                "",
                hasWords ? unit(run.firstKey(), used, rows) : "",
                new Methods("", hasAllCategories ? categories + CATEGORIES : "", ""));
    }

    /**
     * The units that the numbers allow. A count is a whole number, a percentage is a whole number of words, and no raw
     * word count is negative.
     */
    private static String unit(int wordCount, int[] categories, List<Row> rows) {
        boolean counts = true;
        boolean percentages = true;
        boolean other = false;
        boolean aboveWords = false;
        boolean zero = false;
        boolean binary = true;
        for (Row row : rows) {
            double words = row.number(wordCount);
            if (words < 0) {
                return STANDARDIZED;
            }
            for (int category : categories) {
                double value = row.number(category);
                double matches = value * words / 100;
                counts &= isWholeOrMissing(value);
                percentages &= isWholeOrMissing(matches);
                other |= value < 0 || Math.abs(matches - Math.rint(matches)) > ROUNDING * words / 100 + 1e-6;
                aboveWords |= value > words;
                zero |= value == 0;
                binary &= Double.isNaN(value) || value == 0 || value == 1;
            }
        }
        if (percentages) {
            return !counts || aboveWords ? "percent" : "";
        }
        if (counts) {
            return "count" + (binary ? OR + "any" : "") + (zero ? "" : OR + "mean");
        }
        return other ? OTHER : "";
    }

    private static boolean isWholeOrMissing(double value) {
        return Double.isNaN(value) || Math.abs(value - Math.rint(value)) < 1e-6;
    }

    /** The cells of {@link #COLUMNS}. */
    Stream<@Nullable Object> cells() {
        return Stream.of(score, unit.equals(OTHER) ? "" : unit, methods.dictionary(), methods.settings())
                .map(cell -> cell.isEmpty() ? null : cell);
    }

    /** Refuses new values of another kind than these, on which the table was fitted. */
    void requireLike(Provenance given, String column) {
        if (given.unit.equals(STANDARDIZED) && !unit.equals(STANDARDIZED)) {
            throw standardizedAlready(column);
        }
        if (given.unit.equals(OTHER)) {
            // Weighted scores may have any unit. But a unit with no dictionary hash was inferred from unweighted ones.
            if (!unit.isEmpty() && !unit.equals(STANDARDIZED) && methods.hash().isEmpty()) {
                throw unlike(
                        column,
                        "the unit \"" + unit + "\", and these seem to be weighted, averaged or standardized already",
                        "Unit");
            }
        } else if (!unit.isEmpty() && !given.unit.isEmpty() && Collections.disjoint(units(), given.units())) {
            throw unlike(column, "the unit \"" + unit + "\", and these have \"" + given.unit + '"', "Unit");
        }
        String dictionary = methods.dictionary();
        String other = given.methods.dictionary();
        if (!methods.hash().isEmpty()
                && !given.methods.hash().isEmpty()
                && !methods.hash().equals(given.methods.hash())) {
            throw unlike(
                    column,
                    "the dictionary \"" + brief(methods) + "\", and these have \"" + brief(given.methods) + '"',
                    "Dictionary");
        }
        if (dictionary.endsWith(CATEGORIES) && other.endsWith(CATEGORIES) && !dictionary.equals(other)) {
            throw unlike(column, "a dictionary of " + dictionary + ", and these have one of " + other, "Dictionary");
        }
        methods.settingUnlike(given.methods).ifPresent(difference -> {
            throw unlike(column, difference, "Settings");
        });
    }

    private List<String> units() {
        return List.of(unit.toLowerCase(Locale.ROOT).split(OR));
    }

    private static String brief(Methods methods) {
        String dictionary = methods.dictionary();
        return dictionary.substring(
                0, dictionary.length() - Math.max(0, methods.hash().length() - 8));
    }

    static InputException standardizedAlready(String column) {
        return new InputException("The column \"" + column + "\" is standardized already, and the standardizer table"
                + " was fitted on raw values. Apply it to the raw scores.");
    }

    private static InputException unlike(String column, String difference, String stored) {
        return new InputException("The standardizer table does not fit \"" + column
                + "\": it was fitted on scores with "
                + difference + ". Score the new texts in the same way. If the two can be compared, remove the table's"
                + " column " + stored + ".");
    }
}
