package org.lexitally.engine.ops.text.translate;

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
        /** The service will take fewer or shorter texts. */
        TOO_LARGE,
        /** A reply without one translation for each text. */
        GARBLED,
        /** The key is not valid, or its quota is used up. */
        KEY,
        /** No such service answers at the address. */
        ADDRESS
    }

    final Kind kind;
    /** How long the service asked to be left alone. */
    final Duration pause;
    /** The limit that the service named, or 0: texts in a minute if it is busy, and otherwise the size that was passed. */
    final int limit;

    Failure(Kind kind, String message) {
        this(kind, message, Duration.ZERO);
    }

    Failure(Kind kind, String message, Duration pause) {
        this(kind, message, pause, 0);
    }

    Failure(Kind kind, String message, Duration pause, int limit) {
        super(message, null, false, false);
        this.limit = limit;
        this.kind = kind;
        this.pause = pause;
    }
}
