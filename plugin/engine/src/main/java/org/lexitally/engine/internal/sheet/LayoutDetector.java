package org.lexitally.engine.internal.sheet;

import java.util.List;
import java.util.Objects;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.dictionary.io.SheetLayout;

/** Finds the layout of a table in which no name says where the entries are. */
final class LayoutDetector {
    private LayoutDetector() {}

    /** LONG stands for any table with an entry in each row, whose columns have {@link ColumnRoles}. */
    static SheetLayout of(Body body) {
        List<SheetColumn> columns = body.used().stream()
                .filter(column -> !(column.hasIds() && column.hasValues()))
                .toList();
        if (columns.isEmpty()
                || columns.stream().anyMatch(column -> column.hasValues() || (column.hasIds() && columns.size() > 1))) {
            return body.used().size() == 1 ? SheetLayout.LIST : SheetLayout.LONG;
        }
        Line top = Objects.requireNonNullElse(body.header(), body.lines().get(0));
        boolean headed = body.header() != null || top.isGivenHeader();
        boolean numbered = columns.size() < body.used().size();
        SheetColumn first = columns.get(0);
        if (columns.size() == 1) {
            if (numbered && !headed && first.mostly(Lists::isList)) {
                throw new Ambiguity(
                        "Its numbers may be categories, or number the rows.",
                        ReadingSettings.LAYOUT,
                        SheetLayout.LINES);
            }
            return headed ? SheetLayout.COLUMNS : numbered ? SheetLayout.LONG : SheetLayout.LIST;
        }
        if (columns.stream()
                .anyMatch(column -> Names.isPlainCategory(column.name) || (column.repeats() && column.isFull()))) {
            return SheetLayout.LONG;
        }
        if (columns.size() == 2 && labelsLists(first, columns.get(1))) {
            return SheetLayout.LINES;
        }
        List<String> across = columns.stream().map(column -> column.cell(top)).toList();
        boolean grouped = across.stream().anyMatch(name -> name.contains(" > "));
        if ((top.isGivenHeader() || (headed && (numbered || grouped)))
                && across.stream().allMatch(name -> Names.canBeCategory(name) && !Names.isRole(name))) {
            return SheetLayout.COLUMNS;
        }
        throw LayoutQuestions.layout(body, columns, across);
    }

    /** As in {@code joy: glad, merry}. A first row with no list may be a header, and words that stand twice may be
     * categories. */
    private static boolean labelsLists(SheetColumn labels, SheetColumn lists) {
        return labels.cells().allMatch(cell -> Names.canBeCategory(cell) && !Lists.isList(cell))
                && lists.cells().limit(1).anyMatch(Lists::isList)
                && lists.mostly(Lists::isList)
                && !lists.hasDoubles()
                && !lists.hasUsualCategories();
    }
}
