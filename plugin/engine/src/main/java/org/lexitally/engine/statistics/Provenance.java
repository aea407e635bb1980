package org.lexitally.engine.statistics;

import static org.lexitally.engine.table.Column.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Methods;
import org.lexitally.engine.table.Row;
import org.lexitally.engine.table.ScoreInfo;
import org.lexitally.engine.table.Table;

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
    private static final int ROWS_TO_READ = 1000;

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
        List<Row> rows = scores.areMarked() || scores.isEmpty() ? List.of() : table.first(ROWS_TO_READ);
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
                NavigableMap<Integer, ScoreInfo> run = scores.run(column);
                Provenance shown = byRun.computeIfAbsent(run.firstKey(), first -> shownBy(run, table.columns(), rows));
                known = new Provenance(known.score, shown.unit, shown.methods);
            }
            all.add(known);
        }
        return all;
    }

    private static Provenance shownBy(NavigableMap<Integer, ScoreInfo> run, Columns columns, List<Row> rows) {
        List<Integer> categories = run.entrySet().stream()
                .filter(score -> score.getValue().kind() == ScoreInfo.Kind.CATEGORY)
                .map(Map.Entry::getKey)
                .filter(column -> columns.get(column).type().isNumeric())
                .toList();
        boolean hasWords = run.firstEntry().getValue().name().equals("WC")
                && columns.get(run.firstKey()).type().isNumeric();
        boolean whole = run.values().stream().anyMatch(info -> info.name().equals("AllPunc"));
        return new Provenance(
                "",
                hasWords ? unit(run.firstKey(), categories, rows) : "",
                new Methods("", whole ? categories.size() + CATEGORIES : "", ""));
    }

    /** A count is a whole number, a percentage is a whole number of words, and no raw word count is negative. */
    private static String unit(int wordCount, List<Integer> categories, List<Row> rows) {
        boolean counts = true;
        boolean percentages = true;
        boolean aboveOne = false;
        for (Row row : rows) {
            double words = row.number(wordCount);
            if (words < 0) {
                return STANDARDIZED;
            }
            for (int category : categories) {
                double value = row.number(category);
                counts &= isWholeOrMissing(value);
                percentages &= isWholeOrMissing(value * words / 100);
                aboveOne |= value > 1;
            }
        }
        return counts == percentages ? "" : percentages ? "percent" : aboveOne ? "count" : "";
    }

    private static boolean isWholeOrMissing(double value) {
        return Double.isNaN(value) || Math.abs(value - Math.rint(value)) < 1e-6;
    }

    /** The cells of {@link #COLUMNS}. */
    Stream<@Nullable Object> cells() {
        return Stream.of(score, unit, methods.dictionary(), methods.settings())
                .map(cell -> cell.isEmpty() ? null : cell);
    }

    /** Refuses new values of another kind than these, on which the table was fitted. */
    void requireLike(Provenance given, String column) {
        if (given.unit.equals(STANDARDIZED) && !unit.equals(STANDARDIZED)) {
            throw standardizedAlready(column);
        }
        if (!unit.isEmpty() && !given.unit.isEmpty() && !unit.equalsIgnoreCase(given.unit)) {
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
