package org.lexitally.engine.ops.compare.separability;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.text.Folding;
import org.lexitally.engine.text.Language;

/** The columns in which a predictor gave each language's probability. */
@SuppressWarnings("ArrayRecordComponent")
record Probabilities(Columns input, int[] columns) {
    /** KNIME's {@code P (language=en)} with any suffix. The label may have brackets: {@code Portuguese (Brazil)}. */
    private static final Pattern NAME = Pattern.compile("\\s*P ?\\((.*?)=((?:[^()]++|\\([^()]*\\))*+)\\).*");

    /** What rounding may add to a probability of 1. */
    private static final double LARGEST = 1 + 1e-6;

    /** The name of the column that the learner was trained on, if the probability columns tell it. */
    static Optional<String> trainedOn(Columns input) {
        return input.names().stream()
                .map(NAME::matcher)
                .filter(Matcher::matches)
                .flatMap(name -> input.find(name.group(1)).stream().boxed())
                .map(column -> input.get(column).name())
                .findFirst();
    }

    /** The picked columns, or all that have KNIME's form of name where none is picked. */
    static Probabilities choose(Columns input, List<String> picked) {
        List<String> names = picked.isEmpty()
                ? input.names().stream().filter(NAME.asMatchPredicate()).toList()
                : picked;
        if (names.isEmpty()) {
            throw new InputException(
                    "The table has no column such as \"P (language=en)\". In the predictor's dialog, tick the option"
                            + " that appends the class probabilities, or pick columns that are named after their"
                            + " languages.",
                    Separability.PROBABILITIES);
        }
        int[] columns = names.stream()
                .mapToInt(name -> number(input, name, Separability.PROBABILITIES))
                .distinct()
                .toArray();
        if (columns.length == 1) {
            throw new InputException(
                    "Only \"" + names.get(0) + "\" gives a probability. Telling languages apart takes a column for"
                            + " each of at least two, so train the learner on several.",
                    Separability.PROBABILITIES);
        }
        var probabilities = new Probabilities(input, columns);
        probabilities.requireOneForEachLanguage();
        return probabilities;
    }

    /** The index of a column that must hold numbers. */
    static int number(Columns input, String name, Argument setting) {
        int column = input.require(name, setting);
        Refusals.requireNumbers(input.get(column), "Convert it to numbers.", setting);
        return column;
    }

    private static String label(String name) {
        Matcher parts = NAME.matcher(name);
        return Folding.composed((parts.matches() ? parts.group(2) : name).strip());
    }

    private void requireOneForEachLanguage() {
        List<String> labels = labels();
        Map<String, String> seen = new HashMap<>();
        for (int i = 0; i < columns.length; i++) {
            String language = Language.parse(labels.get(i)).map(Language::tag).orElse(labels.get(i));
            String earlier = seen.put(language, names().get(i));
            if (earlier != null) {
                throw new InputException(
                        "The columns \"" + earlier + "\" and \"" + names().get(i) + "\" are for the same language."
                                + " If two predictors made them, pick the columns of one. If the language has two"
                                + " spellings, give it one before the learner.",
                        Separability.PROBABILITIES);
            }
        }
    }

    List<String> names() {
        return IntStream.of(columns).mapToObj(input::get).map(Column::name).toList();
    }

    /** The language of each column. */
    List<String> labels() {
        return names().stream().map(Probabilities::label).toList();
    }

    /** The same columns in another table, if it has them all. */
    Optional<Probabilities> in(Columns other) {
        int[] found = names().stream()
                .flatMapToInt(name -> other.find(name).stream())
                .filter(column -> other.get(column).type().isNumeric())
                .toArray();
        return found.length == columns.length ? Optional.of(new Probabilities(other, found)) : Optional.empty();
    }

    /** The row's probability for each language, or nothing where one is missing. */
    Optional<double[]> read(Row row) {
        double[] values = new double[columns.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = row.number(columns[i]);
            if (values[i] < 0 || values[i] > LARGEST) {
                throw new InputException(
                        row.place() + ": the column \"" + names().get(i) + "\" holds " + values[i]
                                + ", and a probability lies between 0 and 1.",
                        Separability.PROBABILITIES);
            }
        }
        return Arrays.stream(values).anyMatch(Double::isNaN) ? Optional.empty() : Optional.of(values);
    }
}
