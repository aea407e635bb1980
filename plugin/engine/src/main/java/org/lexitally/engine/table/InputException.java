package org.lexitally.engine.table;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A mistake in the user's data or settings. The message gives the place, the offending value and the remedy. */
public final class InputException extends RuntimeException {
    private final @Nullable Option option;

    public InputException(String message) {
        this(message, null);
    }

    public InputException(String message, @Nullable Option option) {
        super(message);
        this.option = option;
    }

    /** The setting that fixes the mistake, where one does. The message leaves its name to the node or command. */
    public Optional<Option> option() {
        return Optional.ofNullable(option);
    }
}
