package org.lexitally.cli;

import org.lexitally.engine.formats.DictionaryFile;
import org.lexitally.engine.formats.Format;
import org.lexitally.engine.sheet.Choice;
import org.lexitally.engine.sheet.Reading;
import org.lexitally.engine.sheet.SheetLayout;
import picocli.CommandLine.Option;

/** The options that overrule how dictionary files are read. They apply to all files of a command. */
final class ReadingOptions {
    @Option(names = "--dictionary-format", paramLabel = "F", description = "dic, cat, xml, lc3, yaml, json or table.")
    Format format = Format.AUTO;

    @Option(
            names = "--layout",
            paramLabel = "L",
            description = "Of a table: long, wide, lines (a category on each), columns (a category in each) or list.")
    SheetLayout layout = SheetLayout.AUTO;

    @Option(names = "--dictionary-separator", paramLabel = "S", description = "One character, or tab, space or none.")
    String separator = "";

    @Option(names = "--dictionary-header", paramLabel = "yes|no", description = "Whether a row names the columns.")
    Choice header = Choice.AUTO;

    @Option(names = "--entry-columns", paramLabel = "A,B", description = "By name or number.")
    String entries = "";

    @Option(
            names = "--category-columns",
            paramLabel = "A,B",
            description = "Several are a hierarchy, from the top down.")
    String categories = "";

    @Option(names = "--weight-columns", paramLabel = "A,B", description = "In a wide table, each is a category.")
    String weights = "";

    @Option(names = "--category-names", paramLabel = "A,B", description = "For a word list, or scores with no name.")
    String categoryNames = "";

    @Option(names = "--wildcards", paramLabel = "yes|no", description = "Whether a star is a wildcard.")
    Choice wildcards = Choice.AUTO;

    @Option(names = "--lists", paramLabel = "yes|no", description = "Whether commas in a cell separate entries.")
    Choice lists = Choice.AUTO;

    @Option(names = "--stems", paramLabel = "yes|no", description = "Whether the entries are stems.")
    Choice stems = Choice.AUTO;

    @Option(names = "--ignore-weights", description = "Count each match as 1.")
    boolean ignoreWeights;

    @Option(names = "--keep-undeclared", description = "Make a category of each undeclared id in a .dic file.")
    boolean keepUndeclared;

    DictionaryFile.Options options() {
        var mapping = new Reading.Mapping(
                layout, header, Reading.names(entries), Reading.names(categories), Reading.names(weights));
        return new DictionaryFile.Options(
                format,
                separator,
                keepUndeclared,
                new Reading(mapping, Reading.names(categoryNames), wildcards, lists, stems, ignoreWeights));
    }
}
