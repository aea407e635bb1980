package org.lexitally.engine.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.sheet.EntryColumns.Source;
import org.lexitally.engine.table.Column;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;

/**
 * What each column of a long or wide table is for. The user's choice goes first, and then its name. Its cells decide
 * only where they allow one role, and no column of words or numbers is left over without a question.
 */
final class Roles {
    private static final List<String> ATTRIBUTES = List.of(
            DictionaryTable.DICTIONARY, DictionaryTable.MATCH, DictionaryTable.OVERLAP, DictionaryTable.CONDITION);

    List<Source> entries;

    /** The levels of the hierarchy. With none, the table is wide or a plain list. */
    List<Field> categories;

    /** A long table's weights, or a wide table's categories. */
    List<Field> values;

    /** Columns that name more categories, or have the marks of one. */
    List<Field> further;

    /** The dictionary table's other columns, by its names for them. */
    final Map<String, Field> attributes = new HashMap<>();

    private final Body body;
    private final Reading reading;
    private final List<Field> free;

    Roles(Body body, Draft draft) {
        this.body = body;
        reading = draft.reading;
        free = new ArrayList<>(body.used());
        categories = take(body.chosen(reading, Option.CATEGORY_COLUMNS));
        values = take(body.chosen(reading, Option.WEIGHT_COLUMNS));
        further = take(body.chosen(reading, Option.FURTHER_CATEGORIES));
        entries = EntryColumns.byName(body, free, body.chosen(reading, Option.ENTRY_COLUMNS), draft.origin.language());
        take(entries.stream().map(Source::field).toList());
        if (isLiwc()) {
            values = take(values.isEmpty() ? List.copyOf(free) : values);
            return;
        }
        takeAttributes();
        boolean open =
                categories.isEmpty() && reading.layout() != SheetLayout.WIDE && reading.layout() != SheetLayout.LIST;
        categories = open ? take(namedCategories()) : categories;
        refuseStrayCells();
        if (isOurs()) {
            readAsOurs(draft);
            return;
        }
        take(where(this::describesEntries));
        take(remarks());
        if (entries.isEmpty()) {
            findEntries();
        }
        if (open) {
            findCategories();
        }
        if (values.isEmpty() && further.isEmpty() && reading.layout() != SheetLayout.LIST) {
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

    /** What Lexitally wrote has every column, and one entry or category in each cell. */
    boolean isExported() {
        return attributes.size() + 3 == DictionaryTable.COLUMNS.size();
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

    /** As at a node's port, other columns play no part. */
    private void readAsOurs(Draft draft) {
        if (values.isEmpty()) {
            values = take(where(field -> field.name.equalsIgnoreCase(DictionaryTable.WEIGHT)));
        }
        if (values.isEmpty()) {
            values = take(where(field -> Names.isWeight(field.name) && field.hasValues()));
        }
        Stream<String> used = Stream.concat(
                Stream.of(DictionaryTable.CATEGORY, DictionaryTable.ENTRY, DictionaryTable.WEIGHT)
                        .limit(values.isEmpty() ? 2 : 3),
                attributes.keySet().stream());
        DictionaryTable.check(new Columns(Stream.concat(used, free.stream().map(field -> field.name))
                .map(Column::text)
                .toList()));
        List<Field> unused = where(field -> field.filled > 0 && !describesEntries(field));
        if (!unused.isEmpty()) {
            draft.warn(body.name() + ": these columns play no part in scoring: " + Field.labels(unused) + ".");
        }
        check();
    }

    /** Whether it holds ids, notes, statistics or a language that was not asked for. */
    private boolean describesEntries(Field field) {
        if (field.hasPartsOfSpeech()
                && (!field.hasValues() || Names.key(field.name).equals("pos"))) {
            return !categories.isEmpty() || free.stream().anyMatch(other -> other != field && other.hasValues());
        }
        if (field.hasValues()) {
            // A category of a wide table may well be called "number". Most entries are not in it.
            return field.name.isEmpty()
                    ? field.hasIds() || (body.header() != null && field.rises())
                    : Names.isBookkeeping(field.name)
                            && !field.hasMarks()
                            && field.negatives == 0
                            && 2 * (field.filled - field.zeros) > body.lines().size() / 2;
        }
        boolean translated = !entries.isEmpty()
                && (Names.language(field.name, entries.get(0).language() != null)
                                .isPresent()
                        || (entries.get(0).language() != null && Names.entryRank(field.name) >= 0));
        return translated
                || (field.filled > 0 && Names.isBookkeeping(field.name))
                || (field.hasIds() && where(Field::hasText).size() + entries.size() > 1);
    }

    /** With no header, phrases that follow some of the weights are remarks, which run to the end of the row. */
    private List<Field> remarks() {
        int weight = where(Field::hasValues).stream()
                .mapToInt(field -> field.index)
                .findFirst()
                .orElse(0);
        List<Field> after = where(field -> field.index > weight);
        boolean found = body.header() == null
                && weight > 0
                && !after.isEmpty()
                && !after.get(0).isFull()
                && after.get(0)
                        .mostly(cell -> cell.contains(" ") && Lists.items(cell).size() == 1);
        return found ? after : List.of();
    }

    private List<Field> namedCategories() {
        List<Field> levels = where(field -> Names.isLevel(field.name) && !field.hasValues());
        List<Field> main = where(field -> Names.isPlainCategory(field.name));
        if (main.isEmpty() && levels.isEmpty()) {
            main = where(field -> Names.isCategory(field.name) && field.hasText());
        }
        if (main.size() > 1) {
            throw categoryDoubt(main);
        }
        return Stream.of(
                        where(field -> Names.isParent(field.name) && field.hasText()),
                        main.isEmpty() ? levels : main,
                        where(field -> Names.isChild(field.name) && !field.hasValues()))
                .flatMap(List::stream)
                .toList();
    }

    /** The entries are the column with about the most different words, and the columns of their forms. */
    private void findEntries() {
        List<Field> words = where(Field::hasText);
        List<Field> plain = words.stream()
                .filter(field -> !field.hasUsualCategories() || words.size() == 1)
                .toList();
        int most = plain.stream().mapToInt(Field::distinct).max().orElse(0);
        Field best = Stream.concat(plain.stream(), words.stream())
                .filter(field -> 10L * field.distinct() >= 7L * most
                        || words.stream().anyMatch(other -> other.index > field.index && other.hasFormsOf(field)))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        body.name() + " has no column of words. Its columns are " + Field.labels(body.used()) + ".",
                        Option.ENTRY_COLUMNS));
        List<Field> found = where(field -> field == best
                || (field.hasText()
                        && field.index > best.index
                        && field.hasFormsOf(best)
                        && field.sample().stream()
                                .anyMatch(cell -> Lists.items(cell).size() > 1)));
        List<Field> others =
                words.stream().filter(field -> !found.contains(field)).toList();
        if (!others.stream()
                .allMatch(
                        field -> field.groups(best) || (others.size() == 1 && reading.layout() == SheetLayout.LONG))) {
            // Rows that differ in length have entries to their end.
            boolean ragged = body.header() == null
                    && others.stream()
                            .filter(field -> field.index > best.index)
                            .noneMatch(field -> field.repeats() || field.hasFormsOf(best))
                    && where(Field::hasValues).isEmpty()
                    && (others.size() > 1
                            || others.get(0).index > best.index
                                    && !others.get(0).isFull());
            throw new Doubt(
                    "Its entries may be in any of the columns " + Field.labels(words) + ".",
                    body.choice(Option.ENTRY_COLUMNS, ragged ? where(field -> field.index >= best.index) : found));
        }
        entries = take(found).stream().map(field -> new Source(field, null)).toList();
    }

    private void findCategories() {
        List<Field> words = where(Field::hasText);
        List<Field> numbers =
                Stream.concat(values.stream(), where(Field::hasValues).stream()).toList();
        if (words.isEmpty()) {
            return;
        }
        Field only = words.get(0);
        boolean evident = only.groups(entries.get(0).field())
                && (numbers.isEmpty()
                        || (numbers.size() == 1
                                && (only.hasUsualCategories()
                                        || (body.header() == null && only.index < numbers.get(0).index))));
        if (!categories.isEmpty() || words.size() > 1 || !(evident || reading.layout() == SheetLayout.LONG)) {
            throw categoryDoubt(
                    Stream.concat(categories.stream(), words.stream()).toList());
        }
        categories = take(words);
    }

    /** Likeliest are the columns with such a name or with usual categories, and then those whose words repeat. */
    private Doubt categoryDoubt(List<Field> words) {
        String question = "Any of the columns " + Field.labels(words) + " may have categories, more entries, or notes.";
        int scores = values.size() + where(Field::hasValues).size();
        List<Field> likely = Stream.<Predicate<Field>>of(
                        field -> categories.contains(field)
                                || Names.isCategory(field.name)
                                || field.hasUsualCategories(),
                        field -> field.repeats() && field.isFull() && scores < 2,
                        field -> scores == 0)
                .map(test -> words.stream().filter(test).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (likely.isEmpty()) {
            return new Doubt(question, Option.LAYOUT, SheetLayout.WIDE);
        }
        List<Field> levels =
                likely.stream().sorted(Comparator.comparingInt(Field::distinct)).toList();
        Field last = levels.get(levels.size() - 1);
        // In a hierarchy, the lowest level settles the others.
        boolean nested = likely.stream().allMatch(Field::isFull)
                && body.lines().stream()
                                .map(line -> levels.stream()
                                        .map(field -> field.cell(line))
                                        .toList())
                                .distinct()
                                .count()
                        == last.distinct();
        return nested || likely.size() == 1 || likely.equals(categories)
                ? new Doubt(question, body.choice(Option.CATEGORY_COLUMNS, nested ? levels : likely))
                : new Doubt(
                        question,
                        body.choice(Option.CATEGORY_COLUMNS, likely.subList(0, 1)),
                        body.choice(Option.FURTHER_CATEGORIES, likely.subList(1, likely.size())));
    }

    /** A wide table's categories, which are evident where each has a name of its own and none is a count. */
    private List<Field> scores() {
        List<Field> numbers = where(Field::hasValues);
        if (numbers.isEmpty()) {
            return numbers;
        }
        Field first = numbers.get(0);
        boolean unnamed = body.header() == null;
        if (numbers.size() == 1
                && !unnamed
                && first.negatives + first.fractions == 0
                && first.hasNumbers()
                && Names.isCode(first.name)
                && !reading.has(Option.LAYOUT)) {
            throw new Doubt(
                    "The numbers in \"" + first.name + "\" may be codes of categories, or weights.",
                    body.choice(Option.CATEGORY_COLUMNS, numbers));
        }
        boolean evident = numbers.size() == 1
                ? unnamed
                        || Names.isWeight(first.name)
                        || Names.isUsualCategory(first.name)
                        || first.hasMarks()
                        || first.hasOnlyZerosAndOnes()
                        || first.negatives + first.fractions > 0
                : unnamed
                        ? reading.values(Option.CATEGORY_NAMES).size() == numbers.size()
                        : numbers.stream()
                                .noneMatch(field ->
                                        field.hasCounts() || field.name.isEmpty() || Names.isPlainWeight(field.name));
        if (!evident) {
            throw weightDoubt(numbers, likelyWeights(numbers));
        }
        return where(field -> field.hasValues() || (field.filled == 0 && !unnamed && !Names.isBookkeeping(field.name)));
    }

    /** Likeliest are those with a weight's name, then signed numbers, then the fullest that are no counts. */
    private static List<Field> likelyWeights(List<Field> numbers) {
        return Stream.<Predicate<Field>>of(
                        field -> Names.isWeight(field.name)
                                || Names.isUsualCategory(field.name)
                                || field.name.matches(".*[ ._]M"),
                        field -> field.negatives > 0,
                        field -> field.isFull() && !field.hasCounts(),
                        field -> !field.hasCounts(),
                        field -> true)
                .map(test -> numbers.stream().filter(test).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private Doubt weightDoubt(List<Field> numbers, List<Field> likely) {
        return new Doubt(
                "The numbers in " + (numbers.size() > 1 ? "any of the columns " : "column ") + Field.labels(numbers)
                        + " may be weights, or counts or codes.",
                body.choice(Option.WEIGHT_COLUMNS, likely));
    }

    /** Beside a column of categories stands one column of weights, or several of marks for further categories. */
    private List<Field> weights() {
        List<Field> numbers = where(Field::hasValues);
        boolean lone = numbers.size() == 1 && (body.header() == null || Names.isWeight(numbers.get(0).name));
        if (numbers.isEmpty() || (lone && numbers.get(0).hasOnlyZerosAndOnes())) {
            return numbers;
        }
        if (body.header() != null
                && numbers.stream().allMatch(field -> field.hasMarks() || field.hasOnlyZerosAndOnes())) {
            if (numbers.size() == 1 && !reading.has(Option.IGNORE_WEIGHTS)) {
                throw new Doubt(
                        "Column " + Field.labels(numbers) + " may mark a further category. If not, ignore the weights.",
                        body.choice(Option.FURTHER_CATEGORIES, numbers));
            }
            further = numbers.size() > 1 && !reading.has(Option.CATEGORY_COLUMNS) ? take(numbers) : further;
            return List.of();
        }
        if (reading.has(Option.IGNORE_WEIGHTS)) {
            return List.of();
        }
        if (!lone) {
            throw weightDoubt(numbers, likelyWeights(numbers).subList(0, 1));
        }
        return numbers;
    }

    private void refuseStrayCells() {
        Line header = body.header();
        if (header != null
                && !reading.has(Option.ENTRY_COLUMNS)
                && free.stream().anyMatch(field -> field.index >= header.width())) {
            Line line = body.lines().stream()
                    .filter(each -> each.width() > header.width())
                    .findFirst()
                    .orElseThrow();
            throw new InputException(
                    line.place() + ": the row has " + Counted.of(line.width(), "cell")
                            + ", and the header has " + header.width()
                            + ". Put quote marks around a cell that holds the separator, name each column, or choose those to read.",
                    Option.ENTRY_COLUMNS);
        }
    }

    private void check() {
        if (!categories.isEmpty() && values.size() > 1) {
            throw new InputException(
                    body.name() + " has a column of categories, so only one of " + Field.labels(values)
                            + " can have weights. Columns of marks for more categories have a setting of their own.",
                    Option.FURTHER_CATEGORIES);
        }
        boolean isLong = reading.layout() == SheetLayout.LONG;
        if (categories.isEmpty()
                && further.isEmpty()
                && (isLong || (reading.layout() == SheetLayout.WIDE && values.isEmpty()))) {
            throw new InputException(
                    body.name() + " has no column of " + (isLong ? "categories." : "marks or weights."),
                    isLong ? Option.CATEGORY_COLUMNS : Option.WEIGHT_COLUMNS);
        }
    }
}
