package org.lexitally.engine.internal.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.io.SheetLayout;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.api.Settings;

/** The columns that no setting or name has given a role. Their cells decide where they allow only one. */
final class OpenColumns {
    private final Body body;
    private final Settings settings;
    private final List<Field> words = new ArrayList<>();
    private final List<Field> numbers = new ArrayList<>();

    /** Leaves out the columns that only describe the entries. With {@code scored}, some column says what they count for. */
    OpenColumns(Body body, Settings settings, List<Field> free, boolean scored) {
        this.body = body;
        this.settings = settings;
        for (Field field : free) {
            boolean tags = field.hasPartsOfSpeech()
                    && (scored || free.stream().anyMatch(other -> other != field && other.hasValues()));
            if (field.filled > 0 && !tags && !isBookkeeping(field)) {
                (field.hasValues() ? numbers : words).add(field);
            }
        }
    }

    /** A category of a wide table may well be called "number". Unlike a statistic, it is empty for most entries. */
    private boolean isBookkeeping(Field field) {
        if (field.hasText()) {
            return Names.isBookkeeping(field.name)
                    || (field.hasIds()
                            && body.used().stream().filter(Field::hasText).count() > 1);
        }
        return field.name.isEmpty()
                ? field.hasIds() || (body.header() != null && field.rises())
                : Names.isBookkeeping(field.name)
                        && !field.hasMarks()
                        && field.negatives == 0
                        && 4 * (field.filled - field.zeros) > body.lines().size();
    }

    List<Field> all() {
        return Stream.concat(words.stream(), numbers.stream()).toList();
    }

    /** The first column whose words do not repeat, and those that list its forms. Any other must group them. */
    List<Field> entries() {
        Field best = words.stream()
                .min(Comparator.comparing(Field::repeats).thenComparing(Field::hasUsualCategories))
                .orElseThrow(() -> new InputException(
                        body.name() + " has no column of words. Its columns are " + Field.labels(body.used()) + ".",
                        ReadingSettings.ENTRY_COLUMNS));
        List<Field> found =
                Stream.concat(Stream.of(best), formsOf(best).stream()).toList();
        boolean pairs = words.size() == 2 && settings.get(ReadingSettings.LAYOUT) == SheetLayout.LONG && !best.hasDoubles();
        if (!pairs && !words.stream().allMatch(field -> found.contains(field) || field.groups(best))) {
            throw Likeliest.entries(body, words, found);
        }
        words.removeAll(found);
        return found;
    }

    private List<Field> formsOf(Field entries) {
        return words.stream()
                .filter(field -> field.index > entries.index
                        && field.hasFormsOf(entries)
                        && field.sample().stream().anyMatch(Lists::isList))
                .toList();
    }

    /** The named columns if no words are left, or else the one column left if it groups the entries. */
    List<Field> categories(List<Field> named, Field entries, List<Field> weights) {
        List<Field> scores = Stream.concat(weights.stream(), numbers.stream()).toList();
        if (words.isEmpty() || weights.size() > 1) {
            return named;
        }
        Field only = words.get(0);
        // Beside a weight, words that repeat may also say where an entry came from.
        boolean unweighted = scores.isEmpty() || (body.header() == null && only.index < scores.get(0).index);
        if (!named.isEmpty()
                || words.size() > 1
                || !((only.groups(entries) && unweighted) || settings.get(ReadingSettings.LAYOUT) == SheetLayout.LONG)) {
            throw Likeliest.categories(
                    body, Stream.concat(named.stream(), words.stream()).toList(), scores.size());
        }
        return words;
    }

    /** A wide table's categories. Several must each have a name of their own, and none may be a count. */
    List<Field> scores() {
        // In a table of norms, which has statistics, a second full column of numbers may be one of those.
        boolean norms = body.used().stream()
                .anyMatch(
                        field -> field.hasValues() && !field.hasIds() && !field.name.isEmpty() && isBookkeeping(field));
        Predicate<Field> open = field -> field.hasCounts()
                || field.name.isEmpty()
                || Names.isPlainWeight(field.name)
                || (norms && field.isFull() && !field.hasYears() && !field.hasOnlyZerosAndOnes());
        boolean evident = numbers.size() == 1
                ? isScore(numbers.get(0))
                : numbers.stream().noneMatch(open)
                        || (body.header() == null
                                && numbers.size()
                                        == settings.get(ReadingSettings.CATEGORY_NAMES).size());
        if (!evident) {
            throw Likeliest.weights(body, numbers, false);
        }
        return numbers;
    }

    /** Whole numbers with no sign may be codes or counts, unless the column's name says what they are. */
    private boolean isScore(Field field) {
        if (field.negatives + field.fractions > 0 || !field.hasNumbers() || settings.get(ReadingSettings.LAYOUT) == SheetLayout.WIDE) {
            return true;
        }
        if (Names.isCode(field.name) || (field.name.isEmpty() && field.isSorted() && field.repeats())) {
            throw new Doubt(
                    "The numbers in column " + Field.labels(numbers) + " may be codes of categories, or weights.",
                    body.choice(ReadingSettings.CATEGORY_COLUMNS, numbers));
        }
        // Codes count from 1.
        return (field.name.isEmpty() && field.ones == 0)
                || Names.isWeight(field.name)
                || field.hasMarks()
                || field.hasOnlyZerosAndOnes();
    }

    /** Beside a column of categories, the columns that mark further ones, if that is all that is left. */
    List<Field> marks() {
        boolean marks = body.header() != null
                && !hasLoneWeight()
                && numbers.stream().allMatch(field -> field.hasMarks() || field.hasOnlyZerosAndOnes());
        if (marks && numbers.size() == 1 && !settings.has(ReadingSettings.IGNORE_WEIGHTS)) {
            throw new Doubt(
                    "Column " + Field.labels(numbers) + " may mark a further category. If not, ignore the weights.",
                    body.choice(ReadingSettings.FURTHER_CATEGORIES, numbers));
        }
        return marks && numbers.size() > 1 ? numbers : List.of();
    }

    /** Beside a column of categories, that of the weights. Zeros and ones say who belongs, so they are never ignored. */
    List<Field> weights() {
        if (settings.has(ReadingSettings.IGNORE_WEIGHTS)
                && !(hasLoneWeight() && numbers.get(0).hasOnlyZerosAndOnes())) {
            return List.of();
        }
        if (!numbers.isEmpty() && !hasLoneWeight()) {
            throw Likeliest.weights(body, numbers, true);
        }
        return numbers;
    }

    private boolean hasLoneWeight() {
        return numbers.size() == 1 && (body.header() == null || Names.isWeight(numbers.get(0).name));
    }
}
