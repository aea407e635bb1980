package org.lexitally.engine.api;

import java.util.List;
import java.util.Locale;

/** A value that an error proposes for a setting, as a command takes it. Columns and sheets may be several, and a switch is {@code yes}. */
public record Proposal(Argument argument, List<String> values) {
    public Proposal {
        values = List.copyOf(values);
    }

    public static Proposal of(Argument argument, String value) {
        return new Proposal(argument, List.of(value));
    }

    public static Proposal of(Argument argument, Enum<?> choice) {
        return of(argument, choice.name().toLowerCase(Locale.ROOT));
    }

    public String value() {
        return String.join(",", values);
    }
}
