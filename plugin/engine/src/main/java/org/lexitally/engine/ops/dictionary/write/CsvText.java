package org.lexitally.engine.ops.dictionary.write;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.csv.CsvOutput;
import org.lexitally.engine.internal.csv.FormulaGuard;
import org.lexitally.engine.internal.sheet.Sheet;

/** Writes the two formats that are CSV: the dictionary table, and LIWC's .dicx. */
final class CsvText {
    private CsvText() {}

    static String table(Dictionary dictionary) {
        Table table = DictionaryTable.of(dictionary);
        Columns columns = table.columns();
        return text(csv -> {
            csv.header(columns);
            table.read(row -> csv.row(IntStream.range(0, columns.size())
                    .mapToObj(i ->
                            columns.get(i).type().isNumeric() ? CsvOutput.cell(row.number(i)) : inert(row.trimmed(i)))
                    .toArray(String[]::new)));
        });
    }

    /** A space goes before what a spreadsheet would run as a formula. Readers of dictionaries drop it again. */
    private static @Nullable String inert(String cell) {
        return cell.isEmpty() ? null : FormulaGuard.add(cell);
    }

    static String dicx(Dictionary dictionary) {
        Map<Category, Integer> columns = new LinkedHashMap<>();
        CategoryNode.root(dictionary).categories().forEach(category -> columns.put(category, columns.size() + 1));
        Map<String, List<Entry>> rows = dictionary.entries().stream()
                .filter(entry -> entry.text() != null)
                .collect(Collectors.groupingBy(
                        entry -> String.valueOf(entry.text()), LinkedHashMap::new, Collectors.toList()));
        if ((long) rows.size() * columns.size() > Sheet.MOST_CELLS) {
            throw new InputException(
                    "As .dicx the dictionary would have more than " + Counted.of(Sheet.MOST_CELLS, "cell")
                            + ", which is the limit. Write CSV.",
                    DictionaryWriter.FORMAT);
        }
        return text(csv -> {
            csv.row(Stream.concat(
                            Stream.of("DicTerm"), columns.keySet().stream().map(category -> inert(category.toString())))
                    .toArray(String[]::new));
            rows.forEach((text, entries) -> {
                @Nullable String[] cells = new String[columns.size() + 1];
                cells[0] = inert(text);
                entries.forEach(entry -> cells[columns.getOrDefault(entry.category(), 0)] =
                        entry.weight() == 1 ? "X" : CsvOutput.cell(entry.weight()));
                csv.row(cells);
            });
        });
    }

    private static String text(Consumer<CsvOutput> content) {
        var text = new ByteArrayOutputStream();
        var csv = new CsvOutput(text);
        content.accept(csv);
        try {
            csv.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString(StandardCharsets.UTF_8);
    }
}
