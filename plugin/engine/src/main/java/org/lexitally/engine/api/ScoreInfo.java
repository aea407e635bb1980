package org.lexitally.engine.api;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a score column says of itself. An empty string is not known: a CSV file shows only names, and KNIME's
 * Concatenate keeps only what its tables agree on.
 *
 * @param name the score's own, such as {@code anxiety} or {@code WC}, whatever its column is called
 * @param path a category's, such as {@code affect > anxiety}
 */
public record ScoreInfo(Kind kind, String name, String path, String unit, Methods methods) {
    private static final String KIND = Column.PROPERTY + "kind";
    private static final String NAME = Column.PROPERTY + "score";
    private static final String PATH = Column.PROPERTY + "category";
    private static final String UNIT = Column.PROPERTY + "unit";
    private static final String TEXT = Column.PROPERTY + "text";
    private static final String DICTIONARY = Column.PROPERTY + "dictionary";
    private static final String SETTINGS = Column.PROPERTY + "settings";
    private static final String VERSION = Column.PROPERTY + "version";
    private static final String PREPARATION = Column.PROPERTY + "preparation";

    /** Saved workflows hold these names. */
    public enum Kind {
        /** It counts entries of the dictionary, as a category and a sentiment score do. */
        CATEGORY,
        /** Such as WC. */
        DESCRIPTOR,
        PUNCTUATION,
        /** A word, such as "positive". */
        LABEL
    }

    /** A score of which only the name is known. */
    public ScoreInfo(Kind kind, String name) {
        this(kind, name, "", "", Methods.UNKNOWN);
    }

    public static Optional<ScoreInfo> of(Column column) {
        return Stream.of(Kind.values())
                .filter(kind -> kind.name().equals(column.property(KIND)))
                .findFirst()
                .map(kind -> new ScoreInfo(
                        kind,
                        column.property(NAME).isEmpty() ? column.name() : column.property(NAME),
                        column.property(PATH),
                        column.property(UNIT),
                        new Methods(
                                column.property(TEXT),
                                column.property(DICTIONARY),
                                column.property(SETTINGS),
                                column.property(VERSION),
                                column.property(PREPARATION))));
    }

    public ScoreInfo with(Methods other) {
        return new ScoreInfo(kind, name, path, unit, other);
    }

    /** A column of this score, under the score's own name. */
    public Column column(ColumnType type) {
        return new Column(name, type).with(properties());
    }

    public Map<String, String> properties() {
        return Map.of(
                KIND, kind.name(),
                NAME, name,
                PATH, path,
                UNIT, unit,
                TEXT, methods.text(),
                DICTIONARY, methods.dictionary(),
                SETTINGS, methods.settings(),
                VERSION, methods.version(),
                PREPARATION, methods.preparation());
    }
}
