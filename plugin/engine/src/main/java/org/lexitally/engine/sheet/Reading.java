package org.lexitally.engine.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Option;

/**
 * The settings that overrule what would be worked out from a dictionary's content.
 *
 * @param categoryNames for the categories that the source does not name, in order
 * @param wildcards whether a star is a wildcard
 * @param lists whether commas in a cell separate entries
 * @param stems whether the entries are stems
 */
public record Reading(
        Mapping mapping,
        List<String> categoryNames,
        Choice wildcards,
        Choice lists,
        Choice stems,
        boolean ignoreWeights) {
    public static final Reading AUTO =
            new Reading(Mapping.AUTO, List.of(), Choice.AUTO, Choice.AUTO, Choice.AUTO, false);

    /**
     * Where a table has its parts. A column is given by its name or its number, and an empty list is worked out.
     *
     * @param header whether a row names the columns
     * @param categories the levels of the hierarchy, from the top down
     */
    public record Mapping(
            SheetLayout layout, Choice header, List<String> entries, List<String> categories, List<String> weights) {
        public static final Mapping AUTO = new Mapping(SheetLayout.AUTO, Choice.AUTO, List.of(), List.of(), List.of());

        /** With a table's columns given by number, since its header may turn out to be another row. */
        public Mapping numbered(Columns table) {
            return new Mapping(
                    layout,
                    header,
                    numbers(table, entries, Option.ENTRY_COLUMNS),
                    numbers(table, categories, Option.CATEGORY_COLUMNS),
                    numbers(table, weights, Option.WEIGHT_COLUMNS));
        }

        private static List<String> numbers(Columns table, List<String> names, Option option) {
            return names.stream()
                    .map(name -> String.valueOf(table.require(name, option) + 1))
                    .toList();
        }

        List<String> columns() {
            return Stream.of(entries, categories, weights).flatMap(List::stream).toList();
        }
    }

    /** The names in a setting that lists them with commas. */
    public static List<String> names(String listed) {
        return Arrays.stream(listed.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** The name of a category that the source does not name. */
    public String categoryName(int index, String otherwise) {
        return index < categoryNames.size() ? categoryNames.get(index) : otherwise;
    }
}
