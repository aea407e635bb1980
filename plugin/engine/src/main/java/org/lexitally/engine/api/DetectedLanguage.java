package org.lexitally.engine.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A column of languages that Language Detector made. It is known by its properties, and in a CSV file by its name and
 * that of the column after it.
 *
 * @param source the column of the texts, or an empty string where that is not known
 */
public record DetectedLanguage(String column, String source) {
    private static final String LANGUAGE = "language";
    private static final String CONFIDENCE = "Confidence";
    private static final String RENAMED = "( \\(#\\d+\\))?";
    private static final String SOURCE_KEY = Column.PROPERTY + "detected.from";

    /** The two new columns for this column of the input: its texts' language, and the confidence. */
    public static Columns columns(Columns input, String source) {
        return Columns.of(Column.text(LANGUAGE).with(Map.of(SOURCE_KEY, source)), Column.number(CONFIDENCE))
                .distinctFrom(input);
    }

    /** The table's detected languages, in the order of their columns. */
    public static List<DetectedLanguage> in(Columns columns) {
        return IntStream.range(0, columns.size())
                .filter(i -> columns.get(i).properties().containsKey(SOURCE_KEY) || hasNames(columns, i))
                .mapToObj(columns::get)
                .filter(column -> column.type() == ColumnType.TEXT)
                .map(column -> new DetectedLanguage(column.name(), column.property(SOURCE_KEY)))
                .toList();
    }

    /** The last column that is known to have been detected from this column of texts. */
    public static Optional<String> of(String textColumn, Columns columns) {
        return in(columns).stream()
                .filter(known -> !known.source.isEmpty() && known.source.equalsIgnoreCase(textColumn.strip()))
                .map(DetectedLanguage::column)
                .reduce((earlier, last) -> last);
    }

    private static boolean hasNames(Columns columns, int index) {
        return index + 1 < columns.size()
                && columns.get(index).name().matches(LANGUAGE + RENAMED)
                && columns.get(index + 1).name().matches(CONFIDENCE + RENAMED);
    }
}
