package org.lexitally.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The dictionaries of a command whose plain argument is a table of texts. */
final class DictionaryOption {
    @Option(
            names = "--dictionary",
            paramLabel = "SOURCE",
            required = true,
            description = Sources.HELP + " Repeat it for each.")
    List<String> sources = new ArrayList<>();
}
