package org.lexitally.engine.api;

import java.util.Set;
import java.util.function.Consumer;

/**
 * A table that an operation reads: a node's input port, or a file that a command names.
 *
 * @param help one sentence for a command's help
 * @param check refuses a table whose columns do not fit, whatever the settings are
 */
public record Input(String key, String title, String help, Set<Trait> traits, Consumer<Columns> check)
        implements Argument {
    /** What a node or a command has to know of an input. */
    public enum Trait {
        /** It may be left out. */
        OPTIONAL,
        /** The run reads it only once, so it can be a stream. */
        ONE_PASS,
        /** The run reads it only once, or else calls {@link Context#keep} first. A node can take it as a stream. */
        MOSTLY_ONE_PASS,
        /** It has numeric columns, which a command finds by a pass through its file. */
        NUMBERS
    }

    public static Input of(String key, String title, String help, Trait... traits) {
        return new Input(key, title, help, Set.of(traits), columns -> {});
    }

    public Input checkedBy(Consumer<Columns> other) {
        return new Input(key, title, help, traits, other);
    }

    /** The same input, with these traits in place of its own. */
    public Input as(Trait... others) {
        return new Input(key, title, help, Set.of(others), check);
    }

    /** Whether {@link #check} accepts these columns. */
    public boolean fits(Columns columns) {
        try {
            check.accept(columns);
            return true;
        } catch (InputException mistake) {
            return false;
        }
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }
}
