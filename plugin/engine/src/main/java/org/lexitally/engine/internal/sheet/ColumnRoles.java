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
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.dictionary.io.SheetLayout;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.sheet.EntryColumns.Source;

/**
 * What each column of a long or wide table is for. A setting decides first, and then the column's name. The rest are
 * {@link UnassignedColumns}, which are never ignored without asking.
 */
final class ColumnRoles {
    private static final List<String> ATTRIBUTES = List.of(
            DictionaryTable.DICTIONARY, DictionaryTable.MATCH, DictionaryTable.OVERLAP, DictionaryTable.CONDITION);

    List<Source> entries;

    /** The levels of the hierarchy. With none, the table is wide or a plain list. */
    List<SheetColumn> categories;

    /** A long table's weights, or a wide table's categories. */
    List<SheetColumn> values;

    /** Columns that name more categories, or have the marks of one. */
    List<SheetColumn> further;

    /** The dictionary table's other columns, by its names for them. */
    final Map<String, SheetColumn> attributes = new HashMap<>();

    /** Which rows count. */
    final SheetReview review;

    private final Body body;
    private final Settings settings;
    private final SheetLayout layout;
    private final List<SheetColumn> free;

    ColumnRoles(Body body, DictionaryBuilder builder) {
        this.body = body;
        settings = builder.settings;
        layout = settings.get(ReadingSettings.LAYOUT);
        free = new ArrayList<>(body.used());
        categories = take(body.chosen(settings, ReadingSettings.CATEGORY_COLUMNS));
        values = take(body.chosen(settings, ReadingSettings.WEIGHT_COLUMNS));
        further = take(body.chosen(settings, ReadingSettings.FURTHER_CATEGORIES));
        entries = EntryColumns.byName(
                body, free, body.chosen(settings, ReadingSettings.ENTRY_COLUMNS), builder.origin.language());
        take(entries.stream().map(Source::column).toList());
        review = new SheetReview(body, builder, entries);
        if (isLiwc()) {
            take(review.find(List.of(), false));
            values = take(values.isEmpty() ? List.copyOf(free) : values);
            return;
        }
        takeAttributes();
        boolean open = categories.isEmpty() && layout != SheetLayout.WIDE && layout != SheetLayout.LIST;
        categories = open ? take(namedCategories()) : categories;
        refuseStrayCells();
        take(review.find(free, !categories.isEmpty()));
        if (isDictionaryTable()) {
            readAsDictionaryTable(builder);
            return;
        }
        var rest = unassigned();
        if (entries.isEmpty()) {
            entries = rest.entries().stream()
                    .map(column -> new Source(column, null))
                    .toList();
        }
        categories = open ? rest.categories(categories, entries.get(0).column(), values) : categories;
        if (values.isEmpty() && further.isEmpty() && layout != SheetLayout.LIST) {
            further = categories.isEmpty() ? further : rest.marks();
            values = categories.isEmpty()
                    ? withEmptyColumns(rest.scores())
                    : further.isEmpty() ? rest.weights() : values;
        }
        check();
    }

    /** Without the columns of entries in other languages than the one that the user asked for. */
    private UnassignedColumns unassigned() {
        boolean translated = !entries.isEmpty() && entries.get(0).language() != null;
        Predicate<SheetColumn> otherLanguage = column -> !entries.isEmpty()
                && column.hasText()
                && (Names.language(column.name, translated).isPresent()
                        || (translated && Names.entryRank(column.name) >= 0));
        return new UnassignedColumns(
                body, settings, where(otherLanguage.negate()), !categories.isEmpty() || !values.isEmpty());
    }

    /** In a wide table, a column with only a name is an empty category. */
    private List<SheetColumn> withEmptyColumns(List<SheetColumn> scores) {
        Set<SheetColumn> filled = new HashSet<>(scores);
        return where(column -> filled.contains(column)
                || (!scores.isEmpty() && column.filled == 0 && !Names.isBookkeeping(column.name)));
    }

    /** Whether this is a .dicx file, in which every other column is a category. */
    boolean isLiwc() {
        return entries.size() == 1 && Names.isLiwcEntry(entries.get(0).column().name) && categories.isEmpty();
    }

    /** Whether the header is that of the dictionary table, whose cells have a fixed meaning. */
    boolean isDictionaryTable() {
        return categories.stream().anyMatch(column -> column.name.equalsIgnoreCase(DictionaryTable.CATEGORY))
                && entries.stream().anyMatch(source -> source.column().name.equalsIgnoreCase(DictionaryTable.ENTRY));
    }

    /** What Lexitally wrote has every column, and one entry or category in each cell. */
    boolean isExported() {
        return attributes.size() + 3 == DictionaryTable.COLUMNS.size();
    }

    private List<SheetColumn> take(List<SheetColumn> columns) {
        free.removeAll(new HashSet<>(columns));
        return columns;
    }

    private List<SheetColumn> where(Predicate<SheetColumn> test) {
        return free.stream().filter(test).toList();
    }

    /** Finds the columns Language, Dictionary, Match, Overlap and Condition. Outside a dictionary table, their cells must fit too. */
    private void takeAttributes() {
        boolean ours = !where(column -> column.name.equalsIgnoreCase(DictionaryTable.CATEGORY))
                .isEmpty();
        for (SheetColumn column : List.copyOf(free)) {
            String name = Names.isLanguageColumn(column.name)
                    ? DictionaryTable.LANGUAGE
                    : ATTRIBUTES.stream()
                            .filter(column.name::equalsIgnoreCase)
                            .findFirst()
                            .orElse("");
            boolean fits = name.equals(DictionaryTable.CONDITION)
                    ? column.cells().limit(1).allMatch(cell -> cell.contains(":"))
                    : !column.hasValues();
            if (!name.isEmpty() && (ours || fits) && attributes.putIfAbsent(name, column) == null) {
                free.remove(column);
            }
        }
    }

    /** As at a node's port, other columns play no part. */
    private void readAsDictionaryTable(DictionaryBuilder builder) {
        if (values.isEmpty()) {
            values = take(where(column -> column.name.equalsIgnoreCase(DictionaryTable.WEIGHT)));
        }
        if (values.isEmpty()) {
            values = take(where(column -> Names.isWeight(column.name) && column.hasValues()));
        }
        Stream<String> used = Stream.concat(
                Stream.of(DictionaryTable.CATEGORY, DictionaryTable.ENTRY, DictionaryTable.WEIGHT)
                        .limit(values.isEmpty() ? 2 : 3),
                attributes.keySet().stream());
        DictionaryTable.check(new Columns(Stream.concat(used, free.stream().map(column -> column.name))
                .map(Column::text)
                .toList()));
        review.askAbout(free);
        List<SheetColumn> unused = unassigned().all();
        if (!unused.isEmpty()) {
            builder.warn(body.name() + ": these columns play no part in scoring: " + SheetColumn.labels(unused) + ".");
        }
        check();
    }

    private List<SheetColumn> namedCategories() {
        List<SheetColumn> levels = where(column -> Names.isLevel(column.name) && !column.hasValues());
        List<SheetColumn> main = where(column -> Names.isPlainCategory(column.name));
        if (main.isEmpty() && levels.isEmpty()) {
            main = where(column -> Names.isCategory(column.name) && column.hasText());
        }
        if (main.size() > 1) {
            throw LayoutQuestions.categories(body, main, 0);
        }
        return Stream.of(
                        where(column -> Names.isParent(column.name) && column.hasText()),
                        main.isEmpty() ? levels : main,
                        where(column -> Names.isChild(column.name) && !column.hasValues()))
                .flatMap(List::stream)
                .toList();
    }

    private void refuseStrayCells() {
        Line header = body.header();
        if (header != null
                && !settings.has(ReadingSettings.ENTRY_COLUMNS)
                && free.stream().anyMatch(column -> column.index >= header.width())) {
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
                    body.name() + " has a column of categories, so only one of " + SheetColumn.labels(values)
                            + " can have weights. Columns of marks for more categories have a setting of their own.",
                    ReadingSettings.FURTHER_CATEGORIES);
        }
        boolean isLong = layout == SheetLayout.LONG;
        if (categories.isEmpty() && further.isEmpty() && (isLong || (layout == SheetLayout.WIDE && values.isEmpty()))) {
            throw new InputException(
                    body.name() + " has no column of " + (isLong ? "categories." : "marks or weights."),
                    isLong ? ReadingSettings.CATEGORY_COLUMNS : ReadingSettings.WEIGHT_COLUMNS);
        }
    }
}
