package org.lexitally.engine.table;

import java.util.List;
import java.util.Locale;

/** An option with its value, as a command takes it. Columns and sheets may be several, and a switch is {@code yes}. */
public record Setting(Option option, List<String> values) {
    public Setting {
        values = List.copyOf(values);
    }

    public static Setting of(Option option, String value) {
        return new Setting(option, List.of(value));
    }

    public static Setting of(Option option, Enum<?> choice) {
        return of(option, choice.name().toLowerCase(Locale.ROOT));
    }

    public String value() {
        return String.join(",", values);
    }
}
