package org.lexitally.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvTable;
import org.lexitally.engine.internal.csv.SheetRecords;
import org.lexitally.engine.internal.entries.Panel;
import org.lexitally.engine.internal.entries.Review;
import org.lexitally.engine.internal.sheet.SheetReview;
import org.lexitally.engine.ops.dictionary.expand.Expander;
import picocli.CommandLine.Command;

@Command(
        name = "expand",
        description = "Suggests more entries for each category, from the words of your texts.",
        footer = "lexitally expand --dictionary seeds.csv --language en --top 30 --out suggestions.csv texts.csv")
final class ExpandCommand extends OperationCommand {
    ExpandCommand() {
        super(Expander.OPERATION);
    }

    @Override
    Optional<Table> readOwn(Input input) {
        if (input.equals(DictionaryTable.INPUT)) {
            return Optional.of(seeds(flag(SettingFlag.name(input), new String[0])));
        }
        String vectors = flag(SettingFlag.name(input), "");
        return vectors.isEmpty()
                ? Optional.empty()
                : VectorFile.open(file(vectors, false).text());
    }

    /** The readers give only the accepted entries, so the rejected ones are taken from the marked tables themselves. */
    private Table seeds(String[] arguments) {
        Settings reading = SettingFlag.read(ReadingSettings.ALL, spec);
        List<String> withSeeds = new ArrayList<>();
        List<Entry> rejected = new ArrayList<>();
        for (String argument : arguments) {
            Sources.Source source = Sources.Source.parse(argument);
            List<Table> tables = tables(source.location(), reading);
            List<Review> marked = tables.stream()
                    .filter(table -> isMarked(table.columns()))
                    .map(table -> SheetReview.of(table, reading))
                    .toList();
            List<Entry> own = marked.stream()
                    .flatMap(review -> review.rejected().entries().stream())
                    .toList();
            own.forEach(entry -> rejected.add(
                    entry.language() != null || source.languages().isEmpty()
                            ? entry
                            : entry.in(source.languages().get(0))));
            if (own.isEmpty()
                    || tables.size() > 1
                    || !marked.get(0).accepted().first(1).isEmpty()) {
                withSeeds.add(argument);
            }
        }
        var table = new MemoryTable(DictionaryTable.COLUMNS.plus(Columns.of(Column.text(Review.ACCEPT))));
        add(dictionaries.read(withSeeds), "yes", table);
        add(new Dictionary(rejected), "no", table);
        return table;
    }

    private static boolean isMarked(Columns columns) {
        return Stream.of(DictionaryTable.CATEGORY, DictionaryTable.ENTRY)
                        .allMatch(own -> columns.find(own).isPresent())
                && columns.names().stream().anyMatch(Panel::marksSuggestions);
    }

    /** The tables of a source that may have marks: a CSV file with their header, or a workbook's sheets. */
    private List<Table> tables(String location, Settings reading) {
        String name = location.toLowerCase(Locale.ROOT);
        if (!name.matches(".*\\.(xlsx|([ct]sv|txt)(\\.gz|\\.zst)?)")) {
            return List.of();
        }
        TextFile file = dictionaries.file(location);
        Predicate<Columns> isHeader = ExpandCommand::isMarked;
        if (!name.endsWith(".xlsx")) {
            return CsvTable.hasHeader(file, isHeader)
                    ? List.of(CsvTable.open(file, isHeader, CsvTable.ShortRows.ARE_PADDED, warning -> {}))
                    : List.of();
        }
        List<String> chosen = reading.get(ReadingSettings.SHEETS);
        return (chosen.isEmpty() ? SheetRecords.shown(file) : chosen)
                .stream()
                        .<Table>map(sheet -> CsvTable.open(new SheetRecords(file, sheet), isHeader, warning -> {}))
                        .toList();
    }

    private static void add(Dictionary dictionary, String mark, MemoryTable table) {
        Columns columns = DictionaryTable.COLUMNS;
        DictionaryTable.of(dictionary)
                .read(row -> table.add(IntStream.rangeClosed(0, columns.size())
                        .mapToObj(i -> i == columns.size()
                                ? mark
                                : columns.get(i).type().isNumeric() ? (Object) row.number(i) : row.text(i))
                        .toArray()));
    }
}
