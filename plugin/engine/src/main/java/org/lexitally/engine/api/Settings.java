package org.lexitally.engine.api;

import java.util.HashMap;
import java.util.Map;

/** Values for an operation's settings. They start from the defaults and change by name. Immutable. */
public final class Settings {
    public static final Settings DEFAULTS = new Settings(Map.of());

    private final Map<String, Object> byKey;

    private Settings(Map<String, Object> byKey) {
        this.byKey = byKey;
    }

    public <T> Settings with(Setting<T> setting, T value) {
        return withAny(setting, value);
    }

    /** For code that handles all settings alike. The value must have the setting's type. */
    public Settings withAny(Setting<?> setting, Object value) {
        Map<String, Object> more = new HashMap<>(byKey);
        more.put(setting.key(), value);
        return new Settings(more);
    }

    /** These values, and the others' where these have none. */
    public Settings or(Settings others) {
        Map<String, Object> all = new HashMap<>(others.byKey);
        all.putAll(byKey);
        return new Settings(all);
    }

    /** Whether a value was given, even one that equals the default. */
    public boolean has(Setting<?> setting) {
        return byKey.containsKey(setting.key());
    }

    @SuppressWarnings("unchecked")
    public <T> T get(Setting<T> setting) {
        return (T) byKey.getOrDefault(setting.key(), setting.byDefault());
    }

    /** A column that must be named or guessed. Its empty default would find the nameless row numbers that R writes. */
    public String require(Setting<String> column) {
        if (!has(column)) {
            throw new InputException("No column is chosen.", column);
        }
        return get(column);
    }
}
