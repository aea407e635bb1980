package org.lexitally.engine.statistics;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.table.ColumnType;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Row;
import org.lexitally.engine.table.Suggestion;
import org.lexitally.engine.text.Punctuation;

/** The columns that a statistic is computed on. */
public final class Variables {
    /** Well below the size at which a sum of squares overflows. */
    static final double LARGEST_VALUE = 1e100;

    /** What R and pandas call the column in which they number the rows. */
    private static final Pattern ROW_NUMBERS = Pattern.compile("|Unnamed: 0");

    private static final Set<String> DESCRIPTORS = Set.of("WC", "WPS", "BigWords", "Sixltr", "Dic", "AllPunc");

    private final Columns input;
    private final int[] columns;
    private final List<String> names;

    private final List<String> passedOver;

    private Variables(Columns input, int[] columns) {
        this(input, columns, List.of());
    }

    private Variables(Columns input, int[] columns, List<String> passedOver) {
        this.passedOver = passedOver;
        this.input = input;
        this.columns = columns;
        this.names = IntStream.of(columns).mapToObj(i -> input.get(i).name()).toList();
    }

    /**
     * The numeric columns that have no other role. In a table with a {@code WC} column they start there, since the
     * scorer's columns do, and so ids and ages stay out.
     */
    public static List<String> defaults(Columns input, Collection<String> columnsWithAnotherRole) {
        Set<Integer> taken = columnsWithAnotherRole.stream()
                .flatMap(name -> input.find(name).stream().boxed())
                .collect(Collectors.toSet());
        return new Variables(input, defaultColumns(input, taken)).names();
    }

    /**
     * The named columns, each once, or the defaults where none is named.
     *
     * @param roles the word for each column that has another role, by its index
     */
    public static Variables choose(Columns input, List<String> names, Map<Integer, String> roles) {
        int[] columns = names.isEmpty()
                ? defaultColumns(input, roles.keySet())
                : names.stream()
                        .mapToInt(name -> require(input, name, roles))
                        .distinct()
                        .toArray();
        if (columns.length == 0) {
            throw new InputException(
                    "The table has no numeric column to use as a variable. Score the texts first, or convert the"
                            + " scores to numbers.",
                    Option.VARIABLES);
        }
        return new Variables(
                input, columns, names.isEmpty() ? stringsAmongScores(input, columns, roles.keySet()) : List.of());
    }

    /** A reader makes strings of a column of scores in which it meets a word, such as NA. */
    private static List<String> stringsAmongScores(Columns input, int[] chosen, Set<Integer> taken) {
        int end = input.find("WC").isEmpty() ? 0 : input.find("AllPunc").orElse(chosen[chosen.length - 1]);
        return IntStream.range(firstScore(input), end)
                .filter(i -> input.get(i).type() == ColumnType.TEXT && !taken.contains(i))
                .mapToObj(i -> input.get(i).name())
                .toList();
    }

    void report(Consumer<String> warnings) {
        if (!passedOver.isEmpty()) {
            warnings.accept("These columns among the scores hold strings, and are left out: "
                    + Suggestion.list(passedOver) + ". If they are scores, convert them to numbers.");
        }
    }

    /**
     * Like {@link #choose}, for ratings, which need not be numbers. The defaults are all columns with no other role,
     * but row numbers, the texts themselves and the scorer's descriptors.
     */
    static Variables ratings(Columns input, List<String> names, Map<Integer, String> roles) {
        if (!names.isEmpty()) {
            return new Variables(
                    input,
                    names.stream()
                            .mapToInt(name -> withoutRole(Labels.column(input, name, Option.VARIABLES), name, roles))
                            .distinct()
                            .toArray());
        }
        var all = new Variables(input, IntStream.range(0, input.size()).toArray());
        boolean scored = input.find("WC").isPresent();
        int[] columns = IntStream.range(0, input.size())
                .filter(i -> !roles.containsKey(i) && input.get(i).type() != ColumnType.DOCUMENT)
                .filter(i -> !ROW_NUMBERS.matcher(input.get(i).name()).matches())
                .filter(i -> !input.get(i).name().strip().equalsIgnoreCase("text"))
                .filter(i -> !(scored && all.isDescriptor(i)))
                .toArray();
        if (columns.length == 0) {
            throw new InputException(
                    "The table has no column of ratings beside the target and the rater.", Option.VARIABLES);
        }
        return new Variables(input, columns);
    }

    private static int[] defaultColumns(Columns input, Set<Integer> taken) {
        return IntStream.range(firstScore(input), input.size())
                .filter(i -> !ROW_NUMBERS.matcher(input.get(i).name()).matches())
                .filter(i -> input.get(i).type().isNumeric() && !taken.contains(i))
                .toArray();
    }

    /** The scorer's WC is the one before WPS. It has another name where the texts came with a WC of their own. */
    private static int firstScore(Columns input) {
        return IntStream.range(0, input.size() - 1)
                .filter(i -> input.get(i).name().matches("WC( \\(#\\d+\\))?")
                        && input.get(i + 1).name().startsWith("WPS"))
                .findFirst()
                .orElse(input.find("WC").orElse(0));
    }

    private static int withoutRole(int column, String name, Map<Integer, String> roles) {
        if (roles.containsKey(column)) {
            throw new InputException(
                    "The column \"" + name + "\" names the " + roles.get(column)
                            + ", so it cannot be a variable too. Leave it out.",
                    Option.VARIABLES);
        }
        return column;
    }

    private static int require(Columns input, String name, Map<Integer, String> roles) {
        int column = withoutRole(input.require(name, Option.VARIABLES), name, roles);
        if (!input.get(column).type().isNumeric()) {
            throw new InputException(
                    "The column \"" + name + "\" does not hold numbers. Convert it to numbers, or leave it out.",
                    Option.VARIABLES);
        }
        return column;
    }

    /** Whether the scorer gives this variable for any dictionary. Before AllPunc, a "Period" is a category. */
    boolean isDescriptor(int variable) {
        String name = plain(names.get(variable));
        return DESCRIPTORS.contains(name)
                || (Stream.of(Punctuation.values())
                                .anyMatch(sign -> sign.column().equals(name))
                        && input.names().stream()
                                .skip(columns[variable])
                                .noneMatch(later -> plain(later).equals("AllPunc")));
    }

    /** Whether the variable is a descriptor that counts punctuation. */
    boolean isPunctuation(int variable) {
        String name = plain(names.get(variable));
        return isDescriptor(variable) && (name.equals("AllPunc") || !DESCRIPTORS.contains(name));
    }

    /** Without the number that a column gets where its name is taken. */
    static String plain(String name) {
        return name.replaceFirst(" \\(#\\d+\\)$", "");
    }

    int size() {
        return columns.length;
    }

    List<String> names() {
        return names;
    }

    int[] columns() {
        return columns.clone();
    }

    /** A new array of the row's value for each variable. */
    double[] read(Row row) {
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
