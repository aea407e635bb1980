package org.lexitally.engine.api;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One setting of an operation, with its default and its wording. A command makes a flag of it, and a node reads it from
 * the dialog's field of the same title.
 *
 * @param byDefault a string, a list of strings, a number, a boolean or an enum constant, unless it is {@link #supplied}
 * @param help one or two sentences for a command's help, which adds the default
 * @param guess for a column that was not named: those that are equally likely, of which the last is taken
 * @param <T> the type of its values
 */
public record Setting<T>(
        String key,
        String title,
        Kind kind,
        T byDefault,
        String help,
        @Nullable BiFunction<Columns, Settings, List<String>> guess)
        implements Argument {
    /** Where a value comes from. */
    public enum Kind {
        /** The user types or picks it. */
        PLAIN,
        /** The user names one or more columns of the first input. */
        COLUMN,
        /** The node or command makes it in its own way, as it does with files and keys. */
        SUPPLIED
    }

    public static <T> Setting<T> of(String key, String title, T byDefault, String help) {
        return new Setting<>(key, title, Kind.PLAIN, byDefault, help, null);
    }

    /** Names one column. It is empty where none is named. */
    public static Setting<String> column(String key, String title, String help) {
        return new Setting<>(key, title, Kind.COLUMN, "", help, null);
    }

    public static Setting<List<String>> columns(String key, String title, String help) {
        return new Setting<>(key, title, Kind.COLUMN, List.of(), help, null);
    }

    /** A setting with no flag or field of its own. Its key and title are those that an error should point to. */
    public static <T> Setting<T> supplied(String key, String title, T byDefault) {
        return new Setting<>(key, title, Kind.SUPPLIED, byDefault, "", null);
    }

    public Setting<T> guessedBy(Function<Columns, Optional<String>> column) {
        return guessedAmong(
                (columns, settings) -> column.apply(columns).stream().toList());
    }

    /** For a guess that may be in doubt, or that depends on settings which the operation lists before this one. */
    public Setting<T> guessedAmong(BiFunction<Columns, Settings, List<String>> candidates) {
        return new Setting<>(key, title, kind, byDefault, help, candidates);
    }

    /** The same setting, as another operation explains it. */
    public Setting<T> withHelp(String other) {
        return new Setting<>(key, title, kind, byDefault, other, guess);
    }

    /** The columns that the guess finds equally likely, or none. */
    public List<String> candidates(Columns input, Settings settings) {
        return guess == null ? List.of() : guess.apply(input, settings);
    }
}
