package org.lexitally.spark;

import java.util.function.Supplier;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.InputException;

/** A mistake in the user's data or params. Unlike the engine's own, it can travel from an executor to the driver. */
public final class StageException extends IllegalArgumentException {
    /** The message without its pointer to a param. */
    final String problem;

    /** That of the setting or input which fixes the mistake, or an empty string. */
    final String key;

    StageException(InputException mistake) {
        this(
                String.valueOf(mistake.getMessage()),
                mistake.argument().map(Argument::key).orElse(""));
    }

    private StageException(String problem, String key) {
        super(problem + (key.isEmpty() ? "" : " (See " + SettingParam.name(key) + ".)"));
        this.problem = problem;
        this.key = key;
    }

    /** Calls the engine. */
    static <T> T translating(Supplier<T> call) {
        try {
            return call.get();
        } catch (InputException mistake) {
            throw new StageException(mistake);
        }
    }
}
