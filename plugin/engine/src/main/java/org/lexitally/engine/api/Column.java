package org.lexitally.engine.api;

import java.util.HashMap;
import java.util.Map;

/**
 * A column's name and type, and what else is known of it.
 *
 * @param properties what the operation that made the column says of it, such as a {@link ScoreInfo}. KNIME keeps them
 *     through renaming, filtering and joining. A CSV file has none.
 * @param content what its first rows hold, where someone has looked
 */
public record Column(String name, ColumnType type, Map<String, String> properties, Content content) {
    /** What the keys of all properties start with. Saved workflows hold these keys, so they never change. */
    public static final String PROPERTY = "lexitally.";

    private static final String STANDARDIZED = PROPERTY + "standardized";

    public Column {
        properties = Map.copyOf(properties);
    }

    public Column(String name, ColumnType type) {
        this(name, type, Map.of(), Content.UNKNOWN);
    }

    public static Column text(String name) {
        return new Column(name, ColumnType.TEXT);
    }

    public static Column integer(String name) {
        return new Column(name, ColumnType.INTEGER);
    }

    public static Column number(String name) {
        return new Column(name, ColumnType.NUMBER);
    }

    public Column named(String other) {
        return new Column(other, type, properties, content);
    }

    /** With these properties too. */
    public Column with(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(properties);
        all.putAll(more);
        return new Column(name, type, all, content);
    }

    /** The property's value, or an empty string. */
    String property(String key) {
        return properties.getOrDefault(key, "");
    }

    /** What a standardizer makes of this column. */
    public Column standardized() {
        return number(name).with(properties).with(Map.of(STANDARDIZED, "true"));
    }

    public boolean isStandardized() {
        return properties.containsKey(STANDARDIZED);
    }
}
