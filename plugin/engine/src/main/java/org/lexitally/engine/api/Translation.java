package org.lexitally.engine.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A column that Text Translator made. It is known by its properties, and in a CSV file by its name.
 *
 * @param language the column that has its language, or null where the table no longer has it
 * @param source the column that was translated, or an empty string where that is not known
 */
public record Translation(String column, @Nullable String language, String source) {
    private static final String TEXT = "Translated Text";
    private static final String LANGUAGE = "Translated Into";

    private static final String SOURCE_KEY = Column.PROPERTY + "translated.from";

    /** Both columns of a translation have the name that its text column got, so that they can be paired. */
    private static final String PAIR_KEY = Column.PROPERTY + "translation";

    /** The two new columns for a translation of this column of the input: its texts and their language. */
    public static Columns columns(Columns input, String source) {
        Columns named = Columns.of(Column.text(TEXT), Column.text(LANGUAGE)).distinctFrom(input);
        Map<String, String> pair = Map.of(PAIR_KEY, named.get(0).name());
        return Columns.of(
                named.get(0).with(pair).with(Map.of(SOURCE_KEY, source)),
                named.get(1).with(pair));
    }

    /** The table's translations, in the order of their columns. */
    public static List<Translation> in(Columns columns) {
        return columns.list().stream()
                .filter(column -> column.type() == ColumnType.TEXT)
                .filter(column -> column.properties().containsKey(SOURCE_KEY) || hasName(column, TEXT))
                .map(column -> new Translation(
                        column.name(), languageOf(column, columns).orElse(null), column.property(SOURCE_KEY)))
                .toList();
    }

    private static boolean hasName(Column column, String name) {
        return column.name().regionMatches(true, 0, name, 0, name.length())
                && column.name().substring(name.length()).matches("( \\(#\\d+\\))?");
    }

    private static Optional<String> languageOf(Column text, Columns columns) {
        String pair = text.property(PAIR_KEY);
        return columns.list().stream()
                .filter(column -> column.type() == ColumnType.TEXT)
                .filter(column -> pair.isEmpty()
                        ? hasName(text, TEXT)
                                && column.name()
                                        .equalsIgnoreCase(LANGUAGE + text.name().substring(TEXT.length()))
                        : column.property(PAIR_KEY).equals(pair)
                                && !column.properties().containsKey(SOURCE_KEY))
                .map(Column::name)
                .findFirst();
    }
}
