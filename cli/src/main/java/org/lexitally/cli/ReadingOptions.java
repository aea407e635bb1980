package org.lexitally.cli;

import org.lexitally.engine.api.Option;
import org.lexitally.engine.dictionary.io.Choice;
import org.lexitally.engine.dictionary.io.Format;
import org.lexitally.engine.dictionary.io.Header;
import org.lexitally.engine.dictionary.io.Reading;
import org.lexitally.engine.dictionary.io.SheetLayout;
import picocli.CommandLine;

/** The options that overrule how dictionary files are read. They apply to all files of a command. */
final class ReadingOptions {
    @CommandLine.Option(
            names = "--dictionary-format",
            paramLabel = "F",
            description = "dic, cat, xml, lc3, yaml, json or table.")
    Format format = Format.AUTO;

    @CommandLine.Option(
            names = "--layout",
            paramLabel = "L",
            description =
                    "Of a table: long, wide, lines (a category on each), columns (a category in each), headings (between the entries) or list.")
    SheetLayout layout = SheetLayout.AUTO;

    @CommandLine.Option(
            names = "--dictionary-separator",
            paramLabel = "S",
            description = "One character, or tab, space, last-space or none.")
    String separator = "";

    @CommandLine.Option(
            names = "--dictionary-header",
            paramLabel = "yes|no|two",
            description = "Whether a row names the columns, or two do.")
    Header header = Header.AUTO;

    @CommandLine.Option(
            names = "--sheets",
            paramLabel = "A,B",
            description = "Of a workbook. Of several, each names a category.")
    String sheets = "";

    @CommandLine.Option(
            names = "--skip-lines",
            paramLabel = "1-3,20",
            description = "Titles and totals to leave out, or none.")
    String skipLines = "";

    @CommandLine.Option(
            names = "--comment-sign",
            paramLabel = "S",
            description = "What opens a line of comment, or none.")
    String comment = "";

    @CommandLine.Option(
            names = "--entry-columns",
            paramLabel = "A,B",
            description = "By name or number. 2- is the second and all after it.")
    String entries = "";

    @CommandLine.Option(
            names = "--category-columns",
            paramLabel = "A,B",
            description = "Several are a hierarchy, from the top down.")
    String categories = "";

    @CommandLine.Option(
            names = "--weight-columns",
            paramLabel = "A,B",
            description = "In a wide table, each is a category.")
    String weights = "";

    @CommandLine.Option(
            names = "--further-categories",
            paramLabel = "A,B",
            description = "Columns that name more categories, or have the marks of one.")
    String further = "";

    @CommandLine.Option(
            names = "--category-names",
            paramLabel = "A,B",
            description = "For a word list, or scores with no name.")
    String categoryNames = "";

    @CommandLine.Option(names = "--wildcards", paramLabel = "yes|no", description = "Whether a star is a wildcard.")
    Choice wildcards = Choice.AUTO;

    @CommandLine.Option(
            names = "--lists",
            paramLabel = "yes|no",
            description = "Whether commas in a cell separate entries.")
    Choice lists = Choice.AUTO;

    @CommandLine.Option(
            names = "--list-separators",
            paramLabel = "S",
            description = "What separates entries in a cell, such as / or space.")
    String listSeparators = "";

    @CommandLine.Option(
            names = "--category-lists",
            paramLabel = "yes|no",
            description = "Whether a cell may list several categories.")
    Choice categoryLists = Choice.AUTO;

    @CommandLine.Option(names = "--stems", paramLabel = "yes|no", description = "Whether the entries are stems.")
    Choice stems = Choice.AUTO;

    @CommandLine.Option(names = "--ignore-weights", description = "Count each match as 1.")
    boolean ignoreWeights;

    @CommandLine.Option(
            names = "--keep-undeclared",
            description = "Make a category of each undeclared id in a .dic file.")
    boolean keepUndeclared;

    Reading reading() {
        return Reading.AUTO
                .with(Option.FORMAT, format)
                .with(Option.LAYOUT, layout)
                .with(Option.SEPARATOR, separator)
                .with(Option.HEADER, header)
                .with(Option.SHEETS, sheets)
                .with(Option.SKIP_LINES, skipLines)
                .with(Option.COMMENT_SIGN, comment)
                .with(Option.ENTRY_COLUMNS, entries)
                .with(Option.CATEGORY_COLUMNS, categories)
                .with(Option.WEIGHT_COLUMNS, weights)
                .with(Option.FURTHER_CATEGORIES, further)
                .with(Option.CATEGORY_NAMES, categoryNames)
                .with(Option.WILDCARDS, wildcards)
                .with(Option.LISTS, lists)
                .with(Option.LIST_SEPARATORS, listSeparators)
                .with(Option.CATEGORY_LISTS, categoryLists)
                .with(Option.STEMS, stems)
                .with(Option.IGNORE_WEIGHTS, ignoreWeights)
                .with(Option.KEEP_UNDECLARED, keepUndeclared);
    }
}
