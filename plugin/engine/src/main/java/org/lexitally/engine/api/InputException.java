package org.lexitally.engine.api;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.cells.Suggestion;

/** A mistake in the user's data or settings. The message gives the place, the offending value and the remedy. */
public final class InputException extends RuntimeException {
    private final @Nullable Argument argument;
    private final List<Proposal> advice;

    public InputException(String message) {
        this(message, null);
    }

    public InputException(String message, @Nullable Argument argument) {
        this(message, argument, List.of());
    }

    private InputException(String message, @Nullable Argument argument, List<Proposal> advice) {
        super(message);
        this.argument = argument;
        this.advice = advice;
    }

    /** A refusal to guess. The message shows the likeliest result, and these settings give it. */
    public static InputException question(String message, List<Proposal> advice) {
        return new InputException(message, advice.get(0).argument(), List.copyOf(advice));
    }

    /** A name that is none of the known ones. The message goes on to offer the nearest, or to list them. */
    public static InputException unknown(String message, String name, Collection<String> known, Argument argument) {
        return new InputException(message + " " + Suggestion.among(known, name), argument);
    }

    /** The settings that answer a {@link #question}, for the node or command to word. Other mistakes have none. */
    public List<Proposal> advice() {
        return advice;
    }

    /** The setting or input that fixes the mistake, where one does. The message leaves its name to the node or command. */
    public Optional<Argument> argument() {
        return Optional.ofNullable(argument);
    }
}
