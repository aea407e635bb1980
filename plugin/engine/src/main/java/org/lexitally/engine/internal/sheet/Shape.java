package org.lexitally.engine.internal.sheet;

import java.util.List;
import java.util.Objects;
import org.lexitally.engine.dictionary.io.SheetLayout;
import org.lexitally.engine.dictionary.io.ReadingSettings;

/** Finds the layout of a table in which no name says where the entries are. */
final class Shape {
    private Shape() {}

    /** LONG stands for any table with an entry in each row, whose columns have {@link ColumnRoles}. */
    static SheetLayout of(Body body) {
        List<Field> fields = body.used().stream()
                .filter(field -> !(field.hasIds() && field.hasValues()))
                .toList();
        if (fields.isEmpty()
                || fields.stream().anyMatch(field -> field.hasValues() || (field.hasIds() && fields.size() > 1))) {
            return body.used().size() == 1 ? SheetLayout.LIST : SheetLayout.LONG;
        }
        Line top = Objects.requireNonNullElse(body.header(), body.lines().get(0));
        boolean headed = body.header() != null || top.isGivenHeader();
        boolean numbered = fields.size() < body.used().size();
        Field first = fields.get(0);
        if (fields.size() == 1) {
            if (numbered && !headed && first.mostly(Lists::isList)) {
                throw new Doubt("Its numbers may be categories, or number the rows.", ReadingSettings.LAYOUT, SheetLayout.LINES);
            }
            return headed ? SheetLayout.COLUMNS : numbered ? SheetLayout.LONG : SheetLayout.LIST;
        }
        if (fields.stream()
                .anyMatch(field -> Names.isPlainCategory(field.name) || (field.repeats() && field.isFull()))) {
            return SheetLayout.LONG;
        }
        if (fields.size() == 2 && labelsLists(first, fields.get(1))) {
            return SheetLayout.LINES;
        }
        List<String> across = fields.stream().map(field -> field.cell(top)).toList();
        boolean grouped = across.stream().anyMatch(name -> name.contains(" > "));
        if ((top.isGivenHeader() || (headed && (numbered || grouped)))
                && across.stream().allMatch(name -> Names.canBeCategory(name) && !Names.isRole(name))) {
            return SheetLayout.COLUMNS;
        }
        throw Likeliest.layout(body, fields, across);
    }

    /** As in {@code joy: glad, merry}. A first row with no list may be a header, and words that stand twice may be
     * categories. */
    private static boolean labelsLists(Field labels, Field lists) {
        return labels.cells().allMatch(cell -> Names.canBeCategory(cell) && !Lists.isList(cell))
                && lists.cells().limit(1).anyMatch(Lists::isList)
                && lists.mostly(Lists::isList)
                && !lists.hasDoubles()
                && !lists.hasUsualCategories();
    }
}
