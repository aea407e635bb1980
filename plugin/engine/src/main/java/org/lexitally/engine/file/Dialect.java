package org.lexitally.engine.file;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.StringReader;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.table.InputException;

/** How a text splits into cells. */
public record Dialect(char separator, char quote) {
    /** A file of one column has no separator, so the commas in its texts are text. */
    public static final char NO_SEPARATOR = '\u001f';

    private static final char NO_QUOTE = '\u001e';
    private static final double LEAST_REGULAR = 0.9;
    private static final Pattern LINE = Pattern.compile("line (\\d+)");

    /**
     * Many programs write tab-separated text with no quoting, and its quote marks are then text. It shows in a cell
     * that no program would have quoted so, where each line is a whole row.
     */
    public static Dialect of(char separator, String sample) {
        if (separator != '\t' || sample.indexOf('"') < 0 || sample.startsWith("\"")) {
            return new Dialect(separator, '"');
        }
        List<String[]> lines = sample.lines()
                .filter(line -> line.contains("\t"))
                .map(line -> line.split("\t", -1))
                .toList();
        long regular =
                lines.stream()
                        .collect(Collectors.groupingBy(cells -> cells.length, Collectors.counting()))
                        .values()
                        .stream()
                        .max(Long::compare)
                        .orElse(0L);
        boolean whole = regular >= LEAST_REGULAR * lines.size()
                && sample.lines()
                        .dropWhile(line -> !line.contains("\t"))
                        .allMatch(line -> line.isBlank() || line.contains("\t"));
        boolean stray = lines.stream().flatMap(Arrays::stream).anyMatch(Dialect::hasStrayQuote);
        return new Dialect(separator, whole && stray ? NO_QUOTE : '"');
    }

    private static boolean hasStrayQuote(String cell) {
        boolean wrapped = cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"");
        return (wrapped ? cell.substring(1, cell.length() - 1).replace("\"\"", "") : cell).contains("\"");
    }

    /** Hands over the cells of each record, with the number of its first line. An empty cell is null. */
    public void split(String name, String text, ObjLongConsumer<@Nullable String[]> records) {
        long line = 0;
        try {
            for (CsvRecords.Fields fields : CsvRecords.of(new StringReader(text), this)) {
                line = fields.line;
                records.accept(fields.values, line);
            }
        } catch (CsvParseException e) {
            throw strayQuote(name, e, line + 1);
        }
    }

    static InputException strayQuote(String name, @Nullable CsvParseException cause, long likelyLine) {
        var named = LINE.matcher(cause == null ? "" : String.valueOf(cause.getMessage()));
        return new InputException(name + ", line " + (named.find() ? named.group(1) : likelyLine)
                + ": a cell opens with a quote mark and does not end"
                + " with one. Put the whole cell in quote marks, and double those inside it.");
    }
}
