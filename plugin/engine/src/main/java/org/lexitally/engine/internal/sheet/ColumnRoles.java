package org.lexitally.engine.internal.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.io.SheetLayout;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.sheet.EntryColumns.Source;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.api.Settings;

/**
 * What each column of a long or wide table is for. The user's choice goes first, and then its name. The rest are
 * {@link OpenColumns}, of which none is left over without a question.
 */
final class ColumnRoles {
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
    private final Settings settings;
    private final List<Field> free;

    ColumnRoles(Body body, Draft draft) {
        this.body = body;
        settings = draft.settings;
        free = new ArrayList<>(body.used());
        categories = take(body.chosen(settings, ReadingSettings.CATEGORY_COLUMNS));
        values = take(body.chosen(settings, ReadingSettings.WEIGHT_COLUMNS));
        further = take(body.chosen(settings, ReadingSettings.FURTHER_CATEGORIES));
        entries = EntryColumns.byName(body, free, body.chosen(settings, ReadingSettings.ENTRY_COLUMNS), draft.origin.language());
        take(entries.stream().map(Source::field).toList());
        if (isLiwc()) {
            values = take(values.isEmpty() ? List.copyOf(free) : values);
            return;
        }
        takeAttributes();
        boolean open =
                categories.isEmpty() && settings.get(ReadingSettings.LAYOUT) != SheetLayout.WIDE && settings.get(ReadingSettings.LAYOUT) != SheetLayout.LIST;
        categories = open ? take(namedCategories()) : categories;
        refuseStrayCells();
        if (isOurs()) {
            readAsOurs(draft);
            return;
        }
        var rest = openColumns();
        if (entries.isEmpty()) {
            entries = rest.entries().stream()
                    .map(field -> new Source(field, null))
                    .toList();
        }
        categories = open ? rest.categories(categories, entries.get(0).field(), values) : categories;
        if (values.isEmpty() && further.isEmpty() && settings.get(ReadingSettings.LAYOUT) != SheetLayout.LIST) {
            further = categories.isEmpty() ? further : rest.marks();
            values = categories.isEmpty()
                    ? withEmptyColumns(rest.scores())
                    : further.isEmpty() ? rest.weights() : values;
        }
        check();
    }

    /** Beside the entries, a column in another language is one that was not asked for. */
    private OpenColumns openColumns() {
        boolean translated = !entries.isEmpty() && entries.get(0).language() != null;
        Predicate<Field> otherLanguage = field -> !entries.isEmpty()
                && field.hasText()
                && (Names.language(field.name, translated).isPresent()
                        || (translated && Names.entryRank(field.name) >= 0));
        return new OpenColumns(
                body, settings, where(otherLanguage.negate()), !categories.isEmpty() || !values.isEmpty());
    }

    /** In a wide table, a column with only a name is an empty category. */
    private List<Field> withEmptyColumns(List<Field> scores) {
        Set<Field> filled = new HashSet<>(scores);
        return where(field ->
                filled.contains(field) || (!scores.isEmpty() && field.filled == 0 && !Names.isBookkeeping(field.name)));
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
        List<Field> unused = openColumns().all();
        if (!unused.isEmpty()) {
            draft.warn(body.name() + ": these columns play no part in scoring: " + Field.labels(unused) + ".");
        }
        check();
    }

    private List<Field> namedCategories() {
        List<Field> levels = where(field -> Names.isLevel(field.name) && !field.hasValues());
        List<Field> main = where(field -> Names.isPlainCategory(field.name));
        if (main.isEmpty() && levels.isEmpty()) {
            main = where(field -> Names.isCategory(field.name) && field.hasText());
        }
        if (main.size() > 1) {
            throw Likeliest.categories(body, main, 0);
        }
        return Stream.of(
                        where(field -> Names.isParent(field.name) && field.hasText()),
                        main.isEmpty() ? levels : main,
                        where(field -> Names.isChild(field.name) && !field.hasValues()))
                .flatMap(List::stream)
                .toList();
    }

    private void refuseStrayCells() {
        Line header = body.header();
        if (header != null
                && !settings.has(ReadingSettings.ENTRY_COLUMNS)
                && free.stream().anyMatch(field -> field.index >= header.width())) {
            Line line = body.lines().stream()
                    .filter(each -> each.width() > header.width())
                    .findFirst()
                    .orElseThrow();
            throw new InputException(
                    line.place() + ": the row has " + Counted.of(line.width(), "cell")
                            + ", and the header has " + header.width()
                            + ". Put quote marks around a cell that holds the separator, name each column, or choose those to read.",
                    ReadingSettings.ENTRY_COLUMNS);
        }
    }

    private void check() {
        if (!categories.isEmpty() && values.size() > 1) {
            throw new InputException(
                    body.name() + " has a column of categories, so only one of " + Field.labels(values)
                            + " can have weights. Columns of marks for more categories have a setting of their own.",
                    ReadingSettings.FURTHER_CATEGORIES);
        }
        boolean isLong = settings.get(ReadingSettings.LAYOUT) == SheetLayout.LONG;
        if (categories.isEmpty()
                && further.isEmpty()
                && (isLong || (settings.get(ReadingSettings.LAYOUT) == SheetLayout.WIDE && values.isEmpty()))) {
            throw new InputException(
                    body.name() + " has no column of " + (isLong ? "categories." : "marks or weights."),
                    isLong ? ReadingSettings.CATEGORY_COLUMNS : ReadingSettings.WEIGHT_COLUMNS);
        }
    }
}
