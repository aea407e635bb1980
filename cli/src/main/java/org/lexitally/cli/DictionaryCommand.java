package org.lexitally.cli;

import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.table.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "dictionary", description = "Gives dictionaries as one table, with a row for each entry and category.")
final class DictionaryCommand extends CsvCommand {
    @Parameters(paramLabel = "SOURCE", arity = "1..*", description = Sources.HELP)
    List<String> sources = new ArrayList<>();

    @Override
    public void run() {
        Table table = DictionaryTable.of(Sources.read(sources, this));
        write(csv -> csv.table(table));
    }
}
