package org.lexitally.engine.sheet;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Suggestion;

/** Finds the layout of a table in which no name says where the entries are. */
final class Shape {
    private static final int SAMPLE = 200;

    private final Sheet.Split split;
    private final List<Field> fields;
    private final Field first;
    private final boolean headed;
    private final boolean topIsGiven;

    /** The cells of the first row, and the rows under it. */
    private final List<String> across;

    private final List<Line> rows;

    /** The items in the other columns than the first. */
    private final List<String> beside;

    private final boolean lists;

    private Shape(Sheet.Split split, Body body, List<Field> fields) {
        this.split = split;
        this.fields = fields;
        first = fields.get(0);
        Line top = Objects.requireNonNullElse(body.header(), body.lines().get(0));
        headed = body.header() != null || top.isGivenHeader();
        topIsGiven = top.isGivenHeader()
                || (body.header() != null && fields.size() < body.used().size());
        across = fields.stream().map(field -> field.cell(top)).toList();
        rows = body.lines().stream()
                .skip(body.header() == null ? 1 : 0)
                .limit(SAMPLE)
                .toList();
        List<String> cells = fields.stream()
                .skip(1)
                .flatMap(field -> field.sample().stream())
                .toList();
        beside = cells.stream().flatMap(cell -> Lists.items(cell).stream()).toList();
        lists = beside.size() > cells.size();
    }

    /** LONG stands for any table with an entry in each row, whose columns have {@link Roles}. */
    static SheetLayout of(Sheet.Split split, Body body) {
        List<Field> fields = body.used().stream()
                .filter(field -> !(field.hasIds() && field.hasValues()))
                .toList();
        if (fields.isEmpty()
                || fields.stream().anyMatch(field -> field.hasValues() || (field.hasIds() && fields.size() > 1))) {
            return body.used().size() == 1 ? SheetLayout.LIST : SheetLayout.LONG;
        }
        var shape = new Shape(split, body, fields);
        if (fields.size() > 1) {
            boolean categoriesNamed = fields.stream().anyMatch(field -> Names.isPlainCategory(field.name));
            return categoriesNamed || shape.hasColumnOfCategories() ? SheetLayout.LONG : shape.layout();
        }
        if (body.used().size() > 1 && !shape.headed && shape.first.mostly(Lists::isList)) {
            throw new Doubt("Its numbers may be categories, or number the rows.", Option.LAYOUT, SheetLayout.LINES);
        }
        return shape.headed ? SheetLayout.COLUMNS : body.used().size() == 1 ? SheetLayout.LIST : SheetLayout.LONG;
    }

    private boolean hasColumnOfCategories() {
        return fields.stream()
                .filter(field -> 2 * field.filled > first.filled)
                .anyMatch(field -> field.repeats()
                        || (field != first && field.hasUsualCategories() && field.isFull() && field.filled > 1));
    }

    /** A layout is evident if it fits, and its categories stand out or the other does not fit. */
    private SheetLayout layout() {
        boolean columns = fitsColumns();
        boolean lines = fitsLines();
        boolean holes = fields.stream().anyMatch(Field::hasHoles);
        boolean side = lines && sideStandsOut();
        boolean top = columns
                && Names.standOut(
                        across,
                        rows.stream().flatMap(line -> line.filled().stream()).toList());
        boolean manyEntries =
                2L * new HashSet<>(beside).size() >= 3L * first.sample().size();
        boolean onlyLines = lines && (!columns || holes) && split == Sheet.Split.COLUMNS;
        if ((side || onlyLines) && !top && manyEntries && (!rows.isEmpty() || fields.size() == 2)) {
            return SheetLayout.LINES;
        }
        // Words that stand twice, or two full columns, may also pair each entry with its category.
        boolean pairs =
                fields.size() == 2 && fields.get(1).isFull() && beside.stream().noneMatch(cell -> cell.contains("*"));
        boolean doubles = fields.stream().anyMatch(Field::hasDoubles);
        boolean named = topIsGiven
                ? across.stream().noneMatch(Names::isRole)
                : top && across.stream().allMatch(Names::isUsualCategory);
        boolean roles = 2 * across.stream().filter(Names::isKnown).count() > across.size();
        if (columns && !side && !roles && (named || (!pairs && !doubles && (top || (!lines && !holes))))) {
            return SheetLayout.COLUMNS;
        }
        if (!columns && !lines && !rows.isEmpty() && fields.size() > 2) {
            return SheetLayout.LONG;
        }
        SheetLayout likeliest = columns && !side && !(lines && (holes || first.filled < across.size()))
                ? SheetLayout.COLUMNS
                : SheetLayout.LINES;
        if (pairs && !side && !lists && (!columns || doubles || across.stream().anyMatch(Names::isRole))) {
            likeliest = SheetLayout.LONG;
        }
        throw new Doubt(
                "Its categories may be in the first row (" + Suggestion.list(across) + "), in the first column ("
                        + Suggestion.list(first.sample()) + "), elsewhere or nowhere.",
                Option.LAYOUT,
                rows.isEmpty() && fields.size() > 2 ? SheetLayout.LIST : likeliest);
    }

    private boolean fitsColumns() {
        return !rows.isEmpty()
                && split != Sheet.Split.LABELLED
                && across.stream().allMatch(Names::canBeCategory);
    }

    /** A category is followed by one cell with a list, or by a cell for each entry with hardly a hole between them. */
    private boolean fitsLines() {
        long holes = rows.stream()
                .filter(line -> line.cells().lastIndexOf("") >= first.index)
                .count();
        return !across.get(0).isEmpty()
                && first.sample().stream().allMatch(Names::canBeCategory)
                && (fields.size() == 2 || (!lists && 10 * holes <= rows.size()));
    }

    private boolean sideStandsOut() {
        return split == Sheet.Split.LABELLED
                || first.hasHoles()
                || Names.standOut(first.sample(), beside)
                || (lists && first.distinct() == first.filled);
    }
}
