package org.lexitally.engine.internal.csv;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How a text splits into cells. */
public record Dialect(char separator, char quote) {
    /** A file of one column has no separator, so the commas in its texts are text. */
    public static final char NO_SEPARATOR = '\u001f';

    private static final char NO_QUOTE = '\u001e';

    /** Each line is one cell, as it stands. */
    static final Dialect LINES = new Dialect(NO_SEPARATOR, NO_QUOTE);

    private static final double LEAST_REGULAR = 0.9;

    /** A cell of a one-column file as a CSV writer quotes it. The end of a sample may cut it short. */
    private static final Pattern QUOTED_LINES = Pattern.compile("(?m)^\"((?:[^\"]++|\"\")*+)(?:\"$|\\z)");

    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\r\n]");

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
        Map.Entry<Integer, Long> usual = lines.stream()
                .collect(Collectors.groupingBy(cells -> cells.length, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .orElse(Map.entry(0, 0L));
        boolean whole = usual.getValue() >= LEAST_REGULAR * lines.size()
                && sample.lines()
                        .dropWhile(line -> !line.contains("\t"))
                        .allMatch(line -> line.isBlank() || line.contains("\t"));
        boolean stray = lines.stream()
                .filter(cells -> cells.length == usual.getKey())
                .flatMap(Arrays::stream)
                .anyMatch(Dialect::hasStrayQuote);
        return new Dialect(separator, whole && stray ? NO_QUOTE : '"');
    }

    private static boolean hasStrayQuote(String cell) {
        boolean wrapped = cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"");
        return (wrapped ? cell.substring(1, cell.length() - 1).replace("\"\"", "") : cell).contains("\"");
    }

    /**
     * A file of one column quotes nothing if it has a quote mark that no CSV writer would have left so. In a file that
     * is not named as plain text, a cell that needs its quote marks outweighs that.
     */
    private static Dialect ofOneColumn(String sample, boolean plainText) {
        boolean unquoted = !sample.startsWith("\"")
                && QUOTED_LINES.matcher(sample).replaceAll("").contains("\"")
                && (plainText
                        || QUOTED_LINES
                                .matcher(sample)
                                .results()
                                .noneMatch(cell ->
                                        NEEDS_QUOTES.matcher(cell.group(1)).find()));
        return new Dialect(NO_SEPARATOR, unquoted ? NO_QUOTE : '"');
    }

    /** Whether files with this separator often quote nothing, so that their first quote marks have to tell. */
    boolean mayBeUnquoted() {
        return separator == '\t' || (separator == NO_SEPARATOR && quote != NO_QUOTE);
    }

    /** This separator, with the quoting that the sample shows. The sample opens with the file's first character. */
    Dialect quotedAs(String sample, boolean plainText) {
        return separator == NO_SEPARATOR ? ofOneColumn(sample, plainText) : of(separator, sample);
    }

    /** Hands over the cells of each record, with the number of its first line. An empty cell is null. */
    public void split(String name, String text, ObjLongConsumer<@Nullable String[]> records) {
        try {
            CsvRecords.read(
                    name, new StringReader(text), this, 0, fields -> records.accept(fields.values, fields.line));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
