package org.lexitally.engine.translation;

import java.time.Duration;

/** A request that brought no translations. The message ends a sentence that starts with the service, and has no key. */
final class Failure extends Exception {
    enum Kind {
        /** A rate limit, which passes. */
        BUSY,
        /** A server error or a broken connection, which may pass. */
        DOWN,
        /** No reply in time. */
        SLOW,
        /** The service will not take these texts, or these languages. */
        REFUSED,
        /** A reply without one translation for each text. */
        GARBLED,
        /** The key is not valid, or its quota is used up. */
        KEY,
        /** No such service answers at the address. */
        ADDRESS
    }

    private final Kind kind;
    private final Duration pause;

    Failure(Kind kind, String message) {
        this(kind, message, Duration.ZERO);
    }

    Failure(Kind kind, String message, Duration pause) {
        super(message, null, false, false);
        this.kind = kind;
        this.pause = pause;
    }

    Kind kind() {
        return kind;
    }

    /** How long the service asked to be left alone. */
    Duration pause() {
        return pause;
    }
}
