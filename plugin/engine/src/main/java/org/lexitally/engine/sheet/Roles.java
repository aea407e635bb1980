package org.lexitally.engine.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.sheet.EntryColumns.Source;
import org.lexitally.engine.table.Column;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.text.Language;

/** What each column of a long or wide table is for. The user's choice goes first, then its name, then its content. */
final class Roles {
    private static final List<String> ATTRIBUTES = List.of(
            DictionaryTable.DICTIONARY, DictionaryTable.MATCH, DictionaryTable.OVERLAP, DictionaryTable.CONDITION);

    private static final int FEW_CATEGORIES = 20;

    List<Source> entries;

    /** The levels of the hierarchy. With none, the table is wide or a plain list. */
    List<Field> categories;

    /** A long table's weights, or a wide table's categories. */
    List<Field> values;

    /** The dictionary table's other columns, by its names for them. */
    final Map<String, Field> attributes = new HashMap<>();

    private final Body body;
    private final SheetLayout layout;
    private final List<Field> free;

    Roles(Body body, Reading reading, @Nullable Language language) {
        this.body = body;
        Reading.Mapping mapping = reading.mapping();
        layout = mapping.layout();
        free = new ArrayList<>(body.used());
        categories = take(body.chosen(mapping.categories(), Option.CATEGORY_COLUMNS));
        values = take(body.chosen(mapping.weights(), Option.WEIGHT_COLUMNS));
        entries = EntryColumns.byName(body, free, mapping.entries(), language);
        take(entries.stream().map(Source::field).toList());
        if (isLiwc()) {
            values = take(values.isEmpty() ? List.copyOf(free) : values);
            return;
        }
        takeAttributes();
        if (categories.isEmpty() && layout != SheetLayout.WIDE) {
            categories = take(namedCategories());
        }
        if (entries.isEmpty()) {
            Field words = likelyEntries();
            entries =
                    take(where(field -> field == words || (field.index > words.index && field.hasFormsOf(words))))
                            .stream()
                            .map(field -> new Source(field, null))
                            .toList();
        }
        if (categories.isEmpty() && layout != SheetLayout.WIDE) {
            categories = take(likelyCategories());
        }
        if (values.isEmpty() && !(reading.ignoreWeights() && !categories.isEmpty())) {
            values = take(categories.isEmpty() ? scores() : weights());
        }
        check();
    }

    /** Whether this is a .dicx file, in which every other column is a category. */
    boolean isLiwc() {
        return entries.size() == 1 && Names.isLiwcEntry(entries.get(0).field().name) && categories.isEmpty();
    }

    /** Whether the header is that of the dictionary table, whose cells have a fixed meaning. */
    boolean isOurs() {
        return categories.stream().anyMatch(field -> field.name.equalsIgnoreCase(DictionaryTable.CATEGORY))
                && entries.stream().anyMatch(source -> source.field().name.equalsIgnoreCase(DictionaryTable.ENTRY));
    }

    /** The columns that have cells and no role, apart from row numbers and the languages that were not asked for. */
    List<Field> unused() {
        boolean translated = entries.get(0).language() != null;
        return free.stream()
                .filter(field -> field.filled > 0 && !(field.name.isEmpty() && field.rises()))
                .filter(field -> !translated || Names.language(field.name, true).isEmpty())
                .toList();
    }

    private List<Field> take(List<Field> fields) {
        free.removeAll(new HashSet<>(fields));
        return fields;
    }

    private List<Field> where(Predicate<Field> test) {
        return free.stream().filter(test).toList();
    }

    /** In any other table than ours, a column of such a name with marks or free text in it is something else. */
    private void takeAttributes() {
        boolean ours = !where(field -> field.name.equalsIgnoreCase(DictionaryTable.CATEGORY))
                .isEmpty();
        for (Field field : List.copyOf(free)) {
            String name = Names.isLanguageColumn(field.name)
                    ? DictionaryTable.LANGUAGE
                    : ATTRIBUTES.stream()
                            .filter(field.name::equalsIgnoreCase)
                            .findFirst()
                            .orElse("");
            boolean fits = name.equals(DictionaryTable.CONDITION)
                    ? field.cells().limit(1).allMatch(cell -> cell.contains(":"))
                    : !field.hasValues();
            if (!name.isEmpty() && (ours || fits) && attributes.putIfAbsent(name, field) == null) {
                free.remove(field);
            }
        }
    }

    private List<Field> namedCategories() {
        List<Field> levels = where(field -> Names.isLevel(field.name) && !field.hasValues());
        List<Field> main = where(field -> Names.isPlainCategory(field.name));
        if (main.isEmpty() && levels.isEmpty()) {
            main = where(field -> Names.isCategory(field.name) && field.hasText());
        }
        if (main.size() > 1) {
            throw body.doubt(
                    "Choose which of the columns " + Field.labels(main)
                            + " holds the categories, or several for a hierarchy.",
                    Option.CATEGORY_COLUMNS);
        }
        return Stream.of(
                        where(field -> Names.isParent(field.name) && field.hasText()),
                        main.isEmpty() ? levels : main,
                        where(field -> Names.isChild(field.name) && !field.hasValues()))
                .flatMap(List::stream)
                .toList();
    }

    /** The first column of words, unless a later one looks more like entries and it more like their categories. */
    private Field likelyEntries() {
        List<Field> words = where(field -> field.hasText() && !Names.isBookkeeping(field.name));
        List<Field> plain = words.stream().filter(field -> !field.hasIds()).toList();
        return (plain.isEmpty() ? words : plain)
                .stream()
                        .reduce((earlier, later) -> holdsCategoriesOf(earlier, later) ? later : earlier)
                        .orElseThrow(() -> new InputException(
                                body.name() + " has no column of words. Its columns are " + Field.labels(body.used())
                                        + ".",
                                Option.ENTRY_COLUMNS));
    }

    /** Where both repeat, as when each word has a row for every category, it takes far more values to be the entries. */
    private static boolean holdsCategoriesOf(Field one, Field other) {
        if (other.hasCodes()) {
            return false;
        }
        if (one.hasUsualCategories() != other.hasUsualCategories()) {
            return one.hasUsualCategories();
        }
        return one.hasCategories()
                && (!other.hasCategories() || other.distinct() > Math.max(FEW_CATEGORIES, 2 * one.distinct()));
    }

    private List<Field> likelyCategories() {
        int scores = values.size() + where(this::isScore).size();
        boolean wide = scores > 1 && body.header() != null;
        List<Field> words = where(field -> field.hasText()
                && (!Names.isBookkeeping(field.name) || layout == SheetLayout.LONG)
                && Names.entryRank(field.name) < 0
                && Names.language(field.name, false).isEmpty()
                && (body.header() == null || !field.name.isEmpty() || field.index == 0)
                && (scores == 0 || !field.hasCodes())
                && field.cells().limit(100).noneMatch(Line::isProse));
        List<Field> repeating = words.stream().filter(Field::hasCategories).toList();
        // Words that follow a score and do not repeat are remarks on it.
        List<Field> found = !repeating.isEmpty()
                ? repeating
                : words.stream()
                        .filter(field -> free.stream()
                                .noneMatch(other -> isScore(other)
                                        && other.index < field.index
                                        && other.index > entries.get(0).field().index))
                        .toList();
        if (wide && layout != SheetLayout.LONG) {
            return List.of();
        }
        if (found.size() > 1) {
            throw body.doubt(
                    "Choose which of the columns " + Field.labels(found)
                            + " holds the categories, or several for a hierarchy.",
                    Option.CATEGORY_COLUMNS);
        }
        return found;
    }

    /** Whether its numbers or marks may say what an entry counts for. */
    private boolean isScore(Field field) {
        if (!field.hasValues() || field.numbersTheRows()) {
            return false;
        }
        if (field.name.isEmpty()) {
            return body.header() == null
                    && !(field.index == 0
                            && field.rises()
                            && where(Field::hasValues).size() > 1);
        }
        return field.hasMarks() || Names.isUsualCategory(field.name) || !Names.isBookkeeping(field.name);
    }

    /** A wide table's categories. */
    private List<Field> scores() {
        List<Field> scores = where(this::isScore);
        if (body.header() != null) {
            return scores.isEmpty()
                    ? scores
                    : where(field -> isScore(field) || (field.filled == 0 && !Names.isBookkeeping(field.name)));
        }
        if (scores.size() < 2) {
            return scores;
        }
        Field first = scores.get(0);
        if (first.fractions == 0) {
            throw body.doubt(
                    "It has no header, and several columns of numbers. Choose which of " + Field.labels(scores)
                            + " hold weights.",
                    Option.WEIGHT_COLUMNS);
        }
        // After a score, whole numbers are counts, and after a signed one, numbers with no sign are its spread.
        return scores.stream()
                .filter(field -> field == first || field.negatives > 0 || (first.negatives == 0 && field.fractions > 0))
                .toList();
    }

    private List<Field> weights() {
        List<Field> named = where(field -> Names.isPlainWeight(field.name)
                && (field.hasValues() || field.name.equalsIgnoreCase(DictionaryTable.WEIGHT)));
        if (named.isEmpty()) {
            named = where(field -> Names.isWeight(field.name) && field.hasValues());
        }
        if (named.size() > 1
                && named.stream()
                                .filter(field -> field.name.equalsIgnoreCase(DictionaryTable.WEIGHT))
                                .count()
                        == 1) {
            return where(field -> field.name.equalsIgnoreCase(DictionaryTable.WEIGHT));
        }
        return !named.isEmpty() || isOurs()
                ? named
                : body.header() == null
                        ? scores()
                        : where(field -> isScore(field) && field.hasNumbers() && !Names.isBookkeeping(field.name));
    }

    private void check() {
        if (!categories.isEmpty() && values.size() > 1) {
            throw body.doubt(
                    "It has a column of categories, so it can have one of weights. Choose which of "
                            + Field.labels(values) + " that is, or choose the wide layout.",
                    Option.WEIGHT_COLUMNS);
        }
        if (categories.isEmpty() && (layout == SheetLayout.LONG || (layout == SheetLayout.WIDE && values.isEmpty()))) {
            throw new InputException(
                    body.name() + " has no column of "
                            + (layout == SheetLayout.LONG ? "categories." : "marks or weights."),
                    layout == SheetLayout.LONG ? Option.CATEGORY_COLUMNS : Option.WEIGHT_COLUMNS);
        }
        if (isOurs()) {
            Stream<String> known = Stream.concat(
                    Stream.of(DictionaryTable.CATEGORY, DictionaryTable.ENTRY), attributes.keySet().stream());
            Stream<String> others = Stream.concat(
                    values.stream().map(field -> DictionaryTable.WEIGHT),
                    free.stream().map(field -> field.name));
            DictionaryTable.check(
                    new Columns(Stream.concat(known, others).map(Column::text).toList()));
        }
        Line header = body.header();
        if (header != null && free.stream().anyMatch(field -> field.index >= header.width())) {
            Line line = body.lines().stream()
                    .filter(each -> each.width() > header.width())
                    .findFirst()
                    .orElseThrow();
            throw new InputException(line.place() + ": the row has " + Counted.of(line.width(), "cell")
                    + ", and the header has " + header.width()
                    + ". Name each column, and put quote marks around a cell that holds the separator.");
        }
    }
}
