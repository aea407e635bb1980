package org.lexitally.engine.sheet;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.table.Cancel;
import org.lexitally.engine.table.Decimals;
import org.lexitally.engine.table.Suggestion;

/** A column of a sheet, and what kind of cells it has. */
final class Field {
    private static final Set<String> YES = Set.of("x", "✓", "✔", "true", "yes", "y", "ja", "wahr");
    private static final Set<String> NO = Set.of("false", "no", "n", "nein", "falsch");
    private static final Set<String> PARTS_OF_SPEECH =
            Set.of("a", "n", "r", "v", "adj", "adv", "noun", "verb", "vb", "nn");
    private static final Pattern CODE = Pattern.compile("[^\\p{Ll}+_ ]{1,2}(?:[+_ ]+[^\\p{Ll}+_ ]{1,2}){0,9}|\\[.*]");

    /** A count up to this may be a score by chance. */
    private static final int LONGEST_CHANCE_COUNT = 20;

    private static final int SAMPLE = 200;

    final int index;

    /** Empty where it has none. */
    final String name;

    private final List<Line> lines;
    private final boolean headed;

    int filled;
    int negatives;
    int zeros;
    int fractions;
    private int numbers;
    private int ones;
    private int years;
    private int marks;
    private int missing;
    private int countedUp;
    private int risen;
    private double last;
    private int distinct = -1;

    Field(int index, @Nullable Line header, List<Line> lines) {
        this.index = index;
        this.lines = lines;
        headed = header != null;
        name = header == null ? "" : header.trimmed(index);
    }

    String cell(Line line) {
        return line.trimmed(index);
    }

    Stream<String> cells() {
        return lines.stream().map(this::cell).filter(cell -> !cell.isEmpty());
    }

    /** Learns from its next filled cell. */
    void observe(String cell) {
        Cancel.check();
        filled++;
        if (Decimals.isNumber(cell)) {
            double value = Decimals.value(cell);
            negatives += value < 0 ? 1 : 0;
            zeros += value == 0 ? 1 : 0;
            ones += value == 1 ? 1 : 0;
            fractions += value != Math.rint(value) ? 1 : 0;
            years += Math.abs(value) >= 1900 && Math.abs(value) < 2100 ? 1 : 0;
            countedUp += numbers == 0 || value == last + 1 ? 1 : 0;
            risen += numbers == 0 || value > last ? 1 : 0;
            numbers++;
            last = value;
        } else if (headed && mark(cell).isPresent()) {
            marks++;
        } else if (isMissing(cell)) {
            missing++;
        }
    }

    static boolean isMissing(String cell) {
        return Decimals.isMissing(cell) || cell.equals("-") || cell.equals("--") || cell.equals("–");
    }

    /** Whether the cell puts its entry in this column's category, if it is a mark. */
    Optional<Boolean> mark(String cell) {
        String word = cell.length() > 6 ? "" : cell.toLowerCase(Locale.ROOT);
        if (YES.contains(word) || cell.equalsIgnoreCase(name)) {
            return Optional.of(true);
        }
        return NO.contains(word) ? Optional.of(false) : Optional.empty();
    }

    /** Half is enough, so that a mistyped cell is an error and does not drop its column. */
    boolean hasValues() {
        return numbers + marks > 0 && 2 * (numbers + marks) >= filled - missing;
    }

    boolean hasNumbers() {
        return hasValues() && numbers >= marks;
    }

    boolean hasText() {
        return filled > 0 && !hasValues();
    }

    boolean hasOnlyZerosAndOnes() {
        return zeros + ones == numbers;
    }

    /** Loughran and McDonald mark an entry with the year in which it joined, and with minus the year in which it left. */
    boolean hasYears() {
        return years > 0 && fractions == 0 && zeros + years == numbers;
    }

    /** Whether it says of each entry that it is in or out, whatever the column is called. */
    boolean hasMarks() {
        return numbers == 0 || (zeros > 0 && zeros < numbers && (hasOnlyZerosAndOnes() || hasYears()));
    }

    /** Whether its whole numbers go up with the rows, as row numbers and ranks do, also after a filter. */
    boolean rises() {
        return numbers > 0 && numbers == filled && risen == numbers && fractions == 0 && negatives == 0;
    }

    boolean numbersTheRows() {
        return rises() && countedUp == numbers && numbers > (index == 0 && name.isEmpty() ? 1 : LONGEST_CHANCE_COUNT);
    }

    /** Whether it holds ids such as EN17. */
    boolean hasIds() {
        return mostly(cell -> Character.isDigit(cell.charAt(cell.length() - 1)) && !cell.contains("#"));
    }

    /** Whether it holds ids, tags such as A+N, or lists of ratings. */
    boolean hasCodes() {
        return hasIds()
                || mostly(PARTS_OF_SPEECH::contains)
                || mostly(cell -> cell.chars().allMatch(c -> c < 0x80)
                        && CODE.matcher(cell).matches());
    }

    private boolean mostly(Predicate<String> trait) {
        List<String> first = cells().limit(SAMPLE).toList();
        return 2 * first.stream().filter(trait).count() > first.size();
    }

    boolean hasUsualCategories() {
        return mostly(Names::isUsualCategory);
    }

    /** Whether its cells list forms of the word in the other column, as a lexicon of lemmas may. */
    boolean hasFormsOf(Field entries) {
        List<Line> first = lines.stream()
                .filter(line -> !cell(line).isEmpty())
                .limit(SAMPLE)
                .toList();
        return 2
                        * first.stream()
                                .filter(line -> cell(line).contains(",")
                                        && cell(line).regionMatches(true, 0, entries.cell(line), 0, 3))
                                .count()
                > first.size();
    }

    int distinct() {
        if (distinct < 0) {
            distinct = cells().collect(Collectors.toSet()).size();
        }
        return distinct;
    }

    /** Whether its values repeat, or stand over runs of empty cells, as categories do. */
    boolean hasCategories() {
        boolean headsRuns = 2 * filled <= lines.size() && !cell(lines.get(0)).isEmpty() && hasHoles();
        return headsRuns || 10L * distinct() <= 7L * filled;
    }

    boolean hasHoles() {
        return lines.subList(0, filled).stream().anyMatch(line -> cell(line).isEmpty());
    }

    /** How a message, and a setting, name it. */
    String label() {
        return name.isEmpty() ? String.valueOf(index + 1) : name;
    }

    static String labels(Collection<Field> fields) {
        return Suggestion.list(fields.stream().map(Field::label).toList());
    }
}
