package org.lexitally.engine.internal.sheet;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.cells.Suggestion;

/** A column of a sheet, and what kind of cells it has. */
final class SheetColumn {
    private static final Set<String> YES = Set.of("x", "✓", "✔", "true", "yes", "y", "ja", "wahr");
    private static final Set<String> NO = Set.of("false", "no", "n", "nein", "falsch");
    private static final Pattern PART_OF_SPEECH = Pattern.compile(
            "(?i:[anrv]|adj|adv|noun|verb|adjective|adverb|sb|vb|nn)\\.?|[A-Z]{1,2}(?:[+_ ][A-Z]{1,2}){1,9}");

    /** No scale of ratings goes higher. */
    private static final int HIGHEST_RATING = 100;

    private static final int SAMPLE = 200;

    final int index;

    /** Empty where it has none. */
    final String name;

    private final List<Line> lines;
    private final boolean headed;

    int filled;
    int negatives;
    int zeros;
    int ones;
    int fractions;
    private int numbers;
    private int years;
    private int marks;
    private int missing;
    private int ownNames;
    private boolean anyMember;
    private double highest;
    private int risen;
    private double last;
    private int items;
    private int distinct = -1;

    SheetColumn(int index, @Nullable Line header, List<Line> lines) {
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
            highest = Math.max(highest, value);
            risen += numbers == 0 || value > last ? 1 : 0;
            numbers++;
            last = value;
        } else if (cell.equalsIgnoreCase(name)) {
            ownNames++;
        } else if (headed && mark(cell).isPresent()) {
            marks++;
            anyMember |= mark(cell).orElse(false);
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

    /** Whether it holds numbers or marks. Half of its cells are enough, so that a mistyped cell is an error and does not drop its column. */
    boolean hasValues() {
        return (numbers + marks > 0 && 2 * (numbers + marks + ownNames) >= filled - missing)
                || (ownNames > 0 && ownNames == filled && filled < lines.size());
    }

    /** Whether it has values other than its own name and the word "no", which could also be entries. */
    boolean hasClearValues() {
        return hasValues() && (anyMember || numbers > 0);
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

    boolean isSorted() {
        return cells().toList().equals(cells().sorted().toList());
    }

    /** Whether its whole numbers are too large for ratings. */
    boolean hasCounts() {
        return highest > HIGHEST_RATING && fractions == 0 && negatives == 0 && !hasMarks();
    }

    /** Whether it holds ids such as EN17, or numbers the rows from the left of a table. */
    boolean hasIds() {
        return hasValues()
                ? rises() && index == 0 && numbers > 1 && highest > 1
                : mostly(cell -> cell.matches("\\S*\\d{3}")) && !repeats();
    }

    boolean hasPartsOfSpeech() {
        return Names.key(name).equals("pos")
                ? numbers == 0 && marks + ownNames < filled
                : mostly(PART_OF_SPEECH.asMatchPredicate()) && marks < filled;
    }

    boolean isFull() {
        return filled == lines.size();
    }

    List<String> sample() {
        return cells().limit(SAMPLE).toList();
    }

    boolean mostly(Predicate<String> trait) {
        List<String> first = sample();
        return 2 * first.stream().filter(trait).count() > first.size();
    }

    /** Whether most cells are usual names of categories. That only prompts a question, since such names are entries too. */
    boolean hasUsualCategories() {
        return mostly(cell -> Lists.items(cell).stream().allMatch(Names::isUsualCategory));
    }

    /** Whether its cells are forms of the words in the other column, which open with the same letters. */
    boolean hasFormsOf(SheetColumn entries) {
        long forms = lines.stream()
                .filter(line -> !cell(line).isEmpty())
                .limit(SAMPLE)
                .filter(line -> cell(line).regionMatches(true, 0, entries.cell(line), 0, 3))
                .count();
        return 2 * forms > Math.min(filled, SAMPLE);
    }

    /** How many different words its cells have or list. */
    int distinct() {
        if (distinct < 0) {
            List<String> all = cells().filter(cell -> !isMissing(cell))
                    .flatMap(cell -> Lists.items(cell).stream())
                    .toList();
            items = all.size();
            distinct = new HashSet<>(all).size();
        }
        return distinct;
    }

    boolean hasDoubles() {
        return distinct() < items;
    }

    /** Whether its words stand twice or more on average, as categories do. With no header, the first may still be a name. */
    boolean repeats() {
        return hasDoubles() && 2 * distinct <= items + (headed ? 0 : 1);
    }

    /** Whether these are evidently the categories of those entries, and not the other way round. */
    boolean groups(SheetColumn entries) {
        return repeats() && 2 * distinct() <= entries.distinct() + (headed ? 0 : 1) && !entries.hasUsualCategories();
    }

    /** Whether an empty cell stands above a filled one. */
    boolean hasHoles() {
        return lines.subList(0, filled).stream().anyMatch(line -> cell(line).isEmpty());
    }

    /** How a message, and a setting, name it. */
    String label() {
        return name.isEmpty() ? String.valueOf(index + 1) : name;
    }

    static String labels(Collection<SheetColumn> columns) {
        return Suggestion.list(columns.stream().map(SheetColumn::label).toList());
    }
}
