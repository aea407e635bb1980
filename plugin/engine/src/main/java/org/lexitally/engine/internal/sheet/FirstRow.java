package org.lexitally.engine.internal.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.io.Header;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.dictionary.io.SheetLayout;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.cells.Suggestion;

/** Decides whether a table's first row is its header. */
final class FirstRow {
    private static final int SAMPLE = 1000;

    private FirstRow() {}

    static Body body(String name, List<Line> lines, Settings settings) {
        Header chosen = settings.get(ReadingSettings.HEADER);
        if (lines.isEmpty() || chosen == Header.NO || (chosen == Header.AUTO && !isHeader(name, lines, settings))) {
            return Body.of(name, null, lines);
        }
        return Body.headed(name, chosen == Header.TWO && lines.size() > 1 ? joinHeaders(lines) : lines);
    }

    /** Each name of the first row goes before those under it and to its right. */
    private static List<Line> joinHeaders(List<Line> lines) {
        List<String> names = new ArrayList<>();
        String group = "";
        for (String name : lines.get(1).cells()) {
            String above = lines.get(0).trimmed(names.size());
            group = above.isEmpty() ? group : above;
            names.add(group.isEmpty() || name.isEmpty() || Names.entryRank(name) >= 0 ? name : group + " > " + name);
        }
        return Stream.concat(Stream.of(lines.get(1).with(names)), lines.stream().skip(2))
                .toList();
    }

    static boolean namesColumns(List<String> row, Settings settings) {
        return Names.areRoles(row)
                || ReadingSettings.COLUMNS.stream()
                        .flatMap(setting -> settings.get(setting).stream())
                        .anyMatch(
                                name -> !Decimals.isNumber(name) && row.stream().anyMatch(name::equalsIgnoreCase));
    }

    /** Whether the first row has gaps over a full row of names, as merged cells leave them. */
    static boolean namesGroups(List<Line> lines) {
        List<String> first = lines.get(0).cells();
        List<String> second = lines.get(1).cells();
        return lines.get(0).filled().size() > 1
                && first.lastIndexOf("") > 0
                && second.size() >= first.size()
                && second.stream().skip(1).allMatch(cell -> cell.length() > 1 && Names.canBeCategory(cell));
    }

    /** Whether another row has one of this row's cells in the same column, as the rows of one category do. */
    static boolean recurs(Line row, List<Line> lines) {
        return lines.stream()
                .filter(line -> !line.cells().equals(row.cells()))
                .anyMatch(line -> IntStream.range(0, Math.min(row.width(), line.width()))
                        .anyMatch(
                                i -> !row.trimmed(i).isEmpty() && row.trimmed(i).equals(line.trimmed(i))));
    }

    /** A row of words with no known name counts as no header here. {@link LayoutDetector} may still make it one. */
    private static boolean isHeader(String name, List<Line> lines, Settings settings) {
        Line top = lines.get(0);
        List<String> names = top.filled();
        boolean named = namesColumns(names, settings);
        if (lines.size() == 1 || Names.areFixed(names)) {
            return named || Names.areFixed(names);
        }
        if (!named && settings.get(ReadingSettings.LAYOUT) != SheetLayout.LINES && namesGroups(lines)) {
            throw new Ambiguity(
                    "Its first row may name groups of the columns in the second.", ReadingSettings.HEADER, Header.TWO);
        }
        if (settings.get(ReadingSettings.LAYOUT) == SheetLayout.COLUMNS) {
            return true;
        }
        if (top.width() == 1 && Names.isPlaceholder(top.trimmed(0))) {
            throw ambiguity(top);
        }
        List<SheetColumn> columns = Body.of(name, top, lines.subList(1, Math.min(lines.size(), SAMPLE)))
                .columns();
        Predicate<SheetColumn> hasValues = names.size() > 1 && Names.isMainRole(names.get(0))
                ? column -> column.index > 0 && column.hasValues()
                : SheetColumn::hasClearValues;
        List<SheetColumn> values = settings.get(ReadingSettings.LAYOUT) == SheetLayout.LINES
                ? List.of()
                : columns.stream().filter(hasValues).toList();
        if (values.stream()
                .anyMatch(column ->
                        Decimals.isNumber(column.name) && column.cells().noneMatch(Decimals::isNumber))) {
            // Categories that have numbers for names, or a row that is marked in another way than the rest.
            throw ambiguity(top);
        }
        if (values.stream().anyMatch(column -> Decimals.isNumber(column.name) || column.name.matches("[xX]|#.+"))) {
            return false;
        }
        if (values.stream().anyMatch(column -> top.trimmed(0).isEmpty() || !SheetColumn.isMissing(column.name))) {
            // Words stand above numbers or marks. Only in a table of two columns can that be one mistyped weight.
            boolean mayBeSlip =
                    top.width() == 2 && names.size() == 2 && values.get(0).hasNumbers();
            return sureOrAsk(!mayBeSlip || top.isGivenHeader() || names.stream().anyMatch(Names::isKnown), top);
        }
        // The names of roles are ordinary words too, so one of them is not enough.
        long main = names.stream().limit(2).filter(Names::isMainRole).count();
        boolean sure = names.size() == 1
                ? named || Names.isPlural(names.get(0)) || names.get(0).equalsIgnoreCase("word")
                : main == 2 || (named && names.stream().allMatch(Names::isKnown));
        if (recurs(top, lines)) {
            return named && sureOrAsk(top.isGivenHeader(), top);
        }
        boolean chosen = ReadingSettings.COLUMNS.stream().anyMatch(settings::has);
        return (named || main > 0) && sureOrAsk(sure || top.isGivenHeader() || chosen, top);
    }

    private static boolean sureOrAsk(boolean sure, Line top) {
        if (!sure) {
            throw ambiguity(top);
        }
        return true;
    }

    static Ambiguity ambiguity(Line top) {
        return new Ambiguity(
                "Its first row, " + Suggestion.list(top.filled()) + ", may be a header or hold entries.",
                ReadingSettings.HEADER,
                Header.YES);
    }
}
