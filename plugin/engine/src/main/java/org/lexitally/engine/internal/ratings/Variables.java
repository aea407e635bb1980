package org.lexitally.engine.internal.ratings;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.ops.StatisticsSettings;

/** The columns that a statistic is computed on. */
public final class Variables {
    /** Well below the size at which a sum of squares overflows. */
    public static final double LARGEST_VALUE = 1e100;

    private static final String PICK = " Pick the variables if that is not what you mean.";
    private static final String SAME = "These columns have the same value for every rater of a target, and ";

    public final Scores scores;
    public final Columns input;
    private final int[] columns;
    private final List<String> names;
    private final boolean picked;
    private final List<String> warnings;

    private Variables(Columns input, Scores scores, int[] columns, boolean picked, List<String> warnings) {
        this.input = input;
        this.scores = scores;
        this.columns = columns;
        this.picked = picked;
        this.warnings = warnings;
        names = namesOf(input, IntStream.of(columns));
    }

    /** Exactly these columns. */
    public static Variables of(Columns input, int[] columns) {
        return new Variables(input, new Scores(input), columns, true, List.of());
    }

    /** The scores that have no other role. In a table with no scores, they are all such numbers but evident ids. */
    public static Variables defaults(Columns input, Collection<Integer> withAnotherRole) {
        var scores = new Scores(input);
        IntPredicate free = column -> !withAnotherRole.contains(column);
        IntPredicate numeric = free.and(column -> input.get(column).type().isNumeric());
        if (scores.isEmpty()) {
            return withoutIds(input, scores, numeric);
        }
        List<String> warnings = new ArrayList<>();
        List<String> lost =
                namesOf(input, scores.lost().stream().mapToInt(column -> column).filter(free));
        if (!lost.isEmpty()) {
            warnings.add("These columns among the scores hold strings or come from no scorer, and are left out: "
                    + Suggestion.list(lost) + ". If they are scores, make sure that they are numbers, and pick them.");
        }
        int[] columns = scores.columns().stream()
                .mapToInt(column -> column)
                .filter(numeric)
                .toArray();
        List<String> mixed = namesOf(
                input,
                IntStream.of(columns)
                        .filter(column -> scores.areMarked()
                                && scores.info(column).orElseThrow().unit().isEmpty()));
        if (!mixed.isEmpty()) {
            warnings.add("The rows were concatenated from scorers with different units, in " + Suggestion.list(mixed)
                    + ". Score all texts in one unit.");
        }
        return new Variables(input, scores, columns, false, warnings);
    }

    private static Variables withoutIds(Columns input, Scores scores, IntPredicate candidate) {
        IntPredicate id = column -> Guess.isId(input.get(column));
        int[] columns = IntStream.range(0, input.size())
                .filter(candidate.and(id.negate()))
                .toArray();
        List<String> ids = namesOf(input, IntStream.range(0, input.size()).filter(candidate.and(id))).stream()
                .filter(name -> !name.isBlank())
                .toList();
        List<String> warnings = ids.isEmpty()
                ? List.of()
                : List.of("These columns seem to be ids, and are left out: " + Suggestion.list(ids)
                        + ". The variables are " + Suggestion.list(namesOf(input, IntStream.of(columns))) + "." + PICK);
        return new Variables(input, scores, columns, false, warnings);
    }

    /**
     * The named columns, each once, or the defaults where none is named.
     *
     * @param roles the word for each column that has another role, by its index
     */
    public static Variables choose(Columns input, List<String> names, Map<Integer, String> roles) {
        Variables chosen = names.isEmpty() ? defaults(input, roles.keySet()) : named(input, names, roles);
        if (chosen.size() == 0) {
            throw new InputException(
                    "The table has no numeric column to use as a variable, apart from any ids. Score the texts first,"
                            + " convert the scores to numbers, or pick the variables.",
                    StatisticsSettings.VARIABLES);
        }
        for (int column : chosen.columns) {
            Refusals.requireNumbers(
                    input.get(column), "Convert it to numbers, or leave it out.", StatisticsSettings.VARIABLES);
        }
        return chosen;
    }

    /**
     * Like {@link #choose}, for ratings, which need not be numbers. The defaults are all columns with no other role,
     * but ids, the texts themselves and the scorer's descriptors.
     */
    public static Variables ratings(Columns input, List<String> names, Map<Integer, String> roles) {
        if (!names.isEmpty()) {
            Variables chosen = named(input, names, roles);
            chosen.names.forEach(name -> Labels.column(input, name, StatisticsSettings.VARIABLES));
            return chosen;
        }
        var scores = new Scores(input);
        Variables chosen = withoutIds(
                input,
                scores,
                column -> !roles.containsKey(column)
                        && input.get(column).type() != ColumnType.DOCUMENT
                        && !input.get(column).name().strip().equalsIgnoreCase("text")
                        && scores.info(column).filter(Variables::isDescriptor).isEmpty());
        if (chosen.size() == 0) {
            throw new InputException(
                    "The table has no column of ratings beside the target and the rater.",
                    StatisticsSettings.VARIABLES);
        }
        return chosen;
    }

    private static Variables named(Columns input, List<String> names, Map<Integer, String> roles) {
        var scores = new Scores(input);
        List<String> warnings = new ArrayList<>();
        int[] columns = names.stream()
                .mapToInt(name -> scores.require(name, names, StatisticsSettings.VARIABLES, warnings::add))
                .distinct()
                .toArray();
        for (int column : columns) {
            if (roles.containsKey(column)) {
                throw new InputException(
                        "The column \"" + input.get(column).name() + "\" names the " + roles.get(column)
                                + ", so it cannot be a variable too. Leave it out.",
                        StatisticsSettings.VARIABLES);
            }
        }
        return new Variables(input, scores, columns, true, warnings);
    }

    private static List<String> namesOf(Columns input, IntStream columns) {
        return columns.mapToObj(column -> input.get(column).name()).toList();
    }

    public void report(Consumer<String> to) {
        warnings.forEach(to);
    }

    /** For an operation that needs raw scores. */
    public void reportStandardized(Consumer<String> to) {
        List<String> standardized = namesOf(
                input, IntStream.of(columns).filter(column -> input.get(column).isStandardized()));
        if (!standardized.isEmpty()) {
            to.accept("A standardizer has replaced the values of " + Counted.listed("variable", standardized)
                    + ", which hides differences between raters. Connect the raw scores.");
        }
    }

    /**
     * The indexes of the variables, without guessed ones that are attributes of the targets. Every rater has the same year
     * or age for a target, and that would count as perfect agreement.
     */
    public int[] rated(Ratings ratings, Consumer<String> to) {
        List<Integer> attributes = targetAttributes(ratings);
        if (!attributes.isEmpty()) {
            to.accept(SAME + "are left out: " + list(attributes) + "." + PICK);
        }
        Set<Integer> leftOut = Set.copyOf(attributes);
        return IntStream.range(0, size())
                .filter(variable -> !leftOut.contains(variable))
                .toArray();
    }

    /**
     * Warns of such attributes, for an operation that keeps them because scores that never differ are a result there.
     */
    public void reportTargetAttributes(Ratings ratings, Consumer<String> to) {
        List<Integer> attributes = targetAttributes(ratings);
        if (!attributes.isEmpty()) {
            to.accept(SAME + "count as scores in the summary: " + list(attributes) + "." + PICK);
        }
    }

    private List<Integer> targetAttributes(Ratings ratings) {
        List<Integer> attributes = IntStream.range(0, size())
                .filter(variable -> areGuessed() && size() > 1 && ratings.describesTargets(variable))
                .boxed()
                .toList();
        return attributes.size() == size() ? List.of() : attributes;
    }

    private String list(List<Integer> variables) {
        return Suggestion.list(variables.stream().map(names::get).toList());
    }

    /** Whether the user picked no variables and the table has no recognizable scores. */
    public boolean areGuessed() {
        return !picked && scores.isEmpty();
    }

    /** For an operation that overwrites its variables, so that its result does not show which were taken. */
    public void reportGuess(Consumer<String> to) {
        if (areGuessed() && size() > 1 && warnings.isEmpty()) {
            to.accept("Nothing shows which columns are scores, so all numbers are variables: " + Suggestion.list(names)
                    + "." + PICK);
        }
    }

    /** Says which columns were taken, where they were found by their names and no warning lists them. */
    public Optional<String> note() {
        if (picked || scores.areMarked() || (scores.isEmpty() && !warnings.isEmpty())) {
            return Optional.empty();
        }
        List<String> runs = new ArrayList<>();
        for (int first = 0, last = 0; first < size(); first = ++last) {
            while (!scores.isEmpty() && last + 1 < size() && columns[last + 1] == columns[last] + 1) {
                last++;
            }
            runs.add(names.get(first) + (last > first ? " to " + names.get(last) : ""));
        }
        List<String> others = namesOf(
                input,
                IntStream.range(0, input.size())
                        .filter(column ->
                                !scores.isEmpty() && scores.info(column).isEmpty())
                        .filter(column -> input.get(column).type().isNumeric() && !Guess.isId(input.get(column))));
        return Optional.of(Counted.of(size(), "variable") + ": " + String.join(", ", runs) + "."
                + (others.isEmpty() ? "" : " Not taken for scores: " + Suggestion.list(others) + "."));
    }

    /** The variable's properties, or else what its name suggests. */
    public ScoreInfo info(int variable) {
        String name = names.get(variable);
        return scores.info(columns[variable]).orElseGet(() -> new ScoreInfo(NamedScores.kindOf(name), name));
    }

    public Column column(int variable) {
        return input.get(columns[variable]);
    }

    private static boolean isDescriptor(ScoreInfo info) {
        return info.kind() == ScoreInfo.Kind.DESCRIPTOR || info.kind() == ScoreInfo.Kind.PUNCTUATION;
    }

    /** Whether the scorer gives this variable for any dictionary. */
    public boolean isDescriptor(int variable) {
        return isDescriptor(info(variable));
    }

    /** Whether the variable is a descriptor that counts punctuation. */
    public boolean isPunctuation(int variable) {
        return info(variable).kind() == ScoreInfo.Kind.PUNCTUATION;
    }

    public int size() {
        return columns.length;
    }

    public List<String> names() {
        return names;
    }

    public int[] columns() {
        return columns.clone();
    }

    /** A new array of the row's value for each variable. */
    public double[] read(Row row) {
        double[] values = new double[columns.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = row.number(columns[i]);
            if (Math.abs(values[i]) > LARGEST_VALUE) {
                throw new InputException(row.place() + ": the column \"" + names.get(i) + "\" holds " + values[i]
                        + ", which is too large to compute with. Correct it, or make it a missing value.");
            }
        }
        return values;
    }
}
