package org.lexitally.engine.table;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A mistake in the user's data or settings. The message gives the place, the offending value and the remedy. */
public final class InputException extends RuntimeException {
    private final @Nullable Option option;
    private final List<Setting> advice;

    public InputException(String message) {
        this(message, null);
    }

    public InputException(String message, @Nullable Option option) {
        this(message, option, List.of());
    }

    private InputException(String message, @Nullable Option option, List<Setting> advice) {
        super(message);
        this.option = option;
        this.advice = advice;
    }

    /** A refusal to guess. The message shows the likeliest result, and these settings give it. */
    public static InputException question(String message, List<Setting> advice) {
        return new InputException(message, advice.get(0).option(), List.copyOf(advice));
    }

    /** The settings that answer a {@link #question}, for the node or command to word. Other mistakes have none. */
    public List<Setting> advice() {
        return advice;
    }

    /** The setting that fixes the mistake, where one does. The message leaves its name to the node or command. */
    public Optional<Option> option() {
        return Optional.ofNullable(option);
    }
}
