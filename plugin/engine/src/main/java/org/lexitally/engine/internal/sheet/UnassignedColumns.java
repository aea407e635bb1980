package org.lexitally.engine.internal.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.dictionary.io.SheetLayout;

/** The columns that no setting or name has given a role. A column gets a role here only if its cells allow no other. */
final class UnassignedColumns {
    private final Body body;
    private final Settings settings;
    private final SheetLayout layout;
    private final List<SheetColumn> words = new ArrayList<>();
    private final List<SheetColumn> numbers = new ArrayList<>();

    /** Leaves out the columns that only describe the entries. {@code scored} is whether categories or weights were found already. */
    UnassignedColumns(Body body, Settings settings, List<SheetColumn> free, boolean scored) {
        this.body = body;
        this.settings = settings;
        layout = settings.get(ReadingSettings.LAYOUT);
        for (SheetColumn column : free) {
            boolean tags = column.hasPartsOfSpeech()
                    && (scored || free.stream().anyMatch(other -> other != column && other.hasValues()));
            if (column.filled > 0 && !tags && !isBookkeeping(column)) {
                (column.hasValues() ? numbers : words).add(column);
            }
        }
    }

    /** A category of a wide table may well be called "number". Unlike a statistic, it is empty for most entries. */
    private boolean isBookkeeping(SheetColumn column) {
        if (column.hasText()) {
            return Names.isBookkeeping(column.name)
                    || (column.hasIds()
                            && body.used().stream().filter(SheetColumn::hasText).count() > 1);
        }
        return column.name.isEmpty()
                ? column.hasIds() || (body.header() != null && column.rises())
                : Names.isBookkeeping(column.name)
                        && !column.hasMarks()
                        && column.negatives == 0
                        && 4 * (column.filled - column.zeros) > body.lines().size();
    }

    List<SheetColumn> all() {
        return Stream.concat(words.stream(), numbers.stream()).toList();
    }

    /** The first column whose words do not repeat, and those that list its forms. Any other must group them. */
    List<SheetColumn> entries() {
        SheetColumn best = words.stream()
                .min(Comparator.comparing(SheetColumn::repeats).thenComparing(SheetColumn::hasUsualCategories))
                .orElseThrow(() -> new InputException(
                        body.name() + " has no column of words. Its columns are " + SheetColumn.labels(body.used())
                                + ".",
                        ReadingSettings.ENTRY_COLUMNS));
        List<SheetColumn> found =
                Stream.concat(Stream.of(best), formsOf(best).stream()).toList();
        boolean pairs = words.size() == 2 && layout == SheetLayout.LONG && !best.hasDoubles();
        if (!pairs && !words.stream().allMatch(column -> found.contains(column) || column.groups(best))) {
            throw LayoutQuestions.entries(body, words, found);
        }
        words.removeAll(found);
        return found;
    }

    private List<SheetColumn> formsOf(SheetColumn entries) {
        return words.stream()
                .filter(column -> column.index > entries.index
                        && column.hasFormsOf(entries)
                        && column.sample().stream().anyMatch(Lists::isList))
                .toList();
    }

    /** The columns of categories: those found by name if no column of words is left, or else the last one if it groups the entries. */
    List<SheetColumn> categories(List<SheetColumn> named, SheetColumn entries, List<SheetColumn> weights) {
        List<SheetColumn> scores =
                Stream.concat(weights.stream(), numbers.stream()).toList();
        if (words.isEmpty() || weights.size() > 1) {
            return named;
        }
        SheetColumn only = words.get(0);
        // Beside a weight, words that repeat may also say where an entry came from.
        boolean unweighted = scores.isEmpty() || (body.header() == null && only.index < scores.get(0).index);
        if (!named.isEmpty()
                || words.size() > 1
                || !((only.groups(entries) && unweighted) || layout == SheetLayout.LONG)) {
            throw LayoutQuestions.categories(
                    body, Stream.concat(named.stream(), words.stream()).toList(), scores.size());
        }
        return words;
    }

    /** A wide table's categories. Several must each have a name of their own, and none may be a count. */
    List<SheetColumn> scores() {
        // In a table of norms, which has statistics, a full column of numbers may be another statistic.
        boolean norms = body.used().stream()
                .anyMatch(column ->
                        column.hasValues() && !column.hasIds() && !column.name.isEmpty() && isBookkeeping(column));
        Predicate<SheetColumn> open = column -> column.hasCounts()
                || column.name.isEmpty()
                || Names.isPlainWeight(column.name)
                || (norms && column.isFull() && !column.hasYears() && !column.hasOnlyZerosAndOnes());
        int givenNames = settings.get(ReadingSettings.CATEGORY_NAMES).size();
        boolean evident = numbers.size() == 1
                ? isScore(numbers.get(0))
                : numbers.stream().noneMatch(open) || (body.header() == null && numbers.size() == givenNames);
        if (!evident) {
            throw LayoutQuestions.weights(body, numbers, false);
        }
        return numbers;
    }

    /** Whole numbers with no sign may be codes or counts, unless the column's name says what they are. */
    private boolean isScore(SheetColumn column) {
        if (column.negatives + column.fractions > 0 || !column.hasNumbers() || layout == SheetLayout.WIDE) {
            return true;
        }
        if (Names.isCode(column.name) || (column.name.isEmpty() && column.isSorted() && column.repeats())) {
            throw new Ambiguity(
                    "The numbers in column " + SheetColumn.labels(numbers) + " may be codes of categories, or weights.",
                    body.choice(ReadingSettings.CATEGORY_COLUMNS, numbers));
        }
        // Codes count from 1.
        return (column.name.isEmpty() && column.ones == 0)
                || Names.isWeight(column.name)
                || column.hasMarks()
                || column.hasOnlyZerosAndOnes();
    }

    /** Beside a column of categories, the columns that mark further ones, if that is all that is left. */
    List<SheetColumn> marks() {
        boolean marks = body.header() != null
                && !hasLoneWeight()
                && numbers.stream().allMatch(column -> column.hasMarks() || column.hasOnlyZerosAndOnes());
        if (marks && numbers.size() == 1 && !settings.has(ReadingSettings.IGNORE_WEIGHTS)) {
            throw new Ambiguity(
                    "Column " + SheetColumn.labels(numbers)
                            + " may mark a further category. If not, ignore the weights.",
                    body.choice(ReadingSettings.FURTHER_CATEGORIES, numbers));
        }
        return marks && numbers.size() > 1 ? numbers : List.of();
    }

    /** Beside a column of categories, that of the weights. Zeros and ones say which entries are in the category, so they are never ignored. */
    List<SheetColumn> weights() {
        if (settings.has(ReadingSettings.IGNORE_WEIGHTS)
                && !(hasLoneWeight() && numbers.get(0).hasOnlyZerosAndOnes())) {
            return List.of();
        }
        if (!numbers.isEmpty() && !hasLoneWeight()) {
            throw LayoutQuestions.weights(body, numbers, true);
        }
        return numbers;
    }

    private boolean hasLoneWeight() {
        return numbers.size() == 1 && (body.header() == null || Names.isWeight(numbers.get(0).name));
    }
}
