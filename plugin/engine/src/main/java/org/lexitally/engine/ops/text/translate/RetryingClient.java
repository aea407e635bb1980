package org.lexitally.engine.ops.text.translate;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.ops.text.translate.Failure.Kind;

/** Makes one run's requests, from any thread. It tries again where that may help, within the cap and the rate limit. */
final class RetryingClient {
    private static final int TRIES_WHEN_DOWN = 3;
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(5);

    private final ServiceClient client;
    private final Duration firstPause;
    private final long cap;
    private final RateLimit rateLimit;
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final AtomicLong sent = new AtomicLong();

    /** Set once the service has named a limit of rate or size, since a batch of texts could exceed it. */
    private volatile boolean oneTextEach;

    private volatile String lastFailure = "had to be sent some texts again";

    RetryingClient(ServiceClient client, Duration firstPause, long cap) {
        this.client = client;
        this.firstPause = firstPause;
        this.cap = cap;
        rateLimit = new RateLimit(firstPause, this::sleep);
    }

    /**
     * One translation for each text.
     *
     * @throws Failure where a text may be the cause
     * @throws InputException where no text can be the cause, so that the run must stop
     */
    List<String> translate(List<String> texts, Protocol.Direction direction) throws Failure {
        for (int failures = 0; ; ) {
            try {
                return rateLimit.send(() -> attempt(texts, direction));
            } catch (Failure failure) {
                boolean again =
                        switch (failure.kind) {
                            case BUSY -> !rateLimit.hasGivenUp();
                            case DOWN -> ++failures < TRIES_WHEN_DOWN;
                            case SLOW -> ++failures < (texts.size() == 1 ? 2 : 1);
                            case REFUSED, TOO_LARGE, GARBLED -> false;
                            case KEY, ADDRESS -> throw error(failure);
                        };
                if (failure.pause.compareTo(LONGEST_PAUSE) > 0 || (!again && failure.kind == Kind.BUSY)) {
                    throw error(failure);
                }
                if (!again) {
                    throw failure;
                }
                if (failure.kind != Kind.BUSY) {
                    sleep(ObjectUtils.max(failure.pause, firstPause.multipliedBy(1L << (failures - 1))));
                }
            }
        }
    }

    private List<String> attempt(List<String> texts, Protocol.Direction direction) throws Failure {
        sleep(Duration.ZERO);
        if (oneTextEach && texts.size() > 1) {
            throw new Failure(Kind.TOO_LARGE, "takes one text at a time");
        }
        long characters = texts.stream()
                .mapToLong(text -> text.codePointCount(0, text.length()))
                .sum();
        try {
            return client.translate(texts, direction, () -> count(characters));
        } catch (Failure failure) {
            lastFailure = String.valueOf(failure.getMessage());
            if (failure.limit > 0) {
                oneTextEach = true;
            }
            throw failure;
        }
    }

    /** Counts each attempt towards the cap, since a service may charge for a request whose reply never came. */
    private void count(long characters) {
        if (sent.addAndGet(characters) > cap) {
            throw error(
                    String.format(
                            Locale.ROOT,
                            "%s. Repeated requests count too, so the next would pass the cap of %,d characters",
                            lastFailure,
                            cap),
                    Translator.CHARACTER_CAP);
        }
    }

    /** Ends all pauses, and lets no further request start. */
    void stop() {
        stopped.countDown();
    }

    private void sleep(Duration pause) {
        try {
            if (stopped.await(pause.toNanos(), TimeUnit.NANOSECONDS)) {
                throw new CancellationException("Stopped");
            }
        } catch (InterruptedException e) {
            throw Cancel.interrupted();
        }
    }

    /** The error that ends the run. */
    InputException error(Failure failure) {
        Argument setting =
                switch (failure.kind) {
                    case KEY -> client.server.service.takesKey() ? Translator.KEY : Translator.SERVER;
                    case SLOW -> Translator.TIMEOUT;
                    case BUSY -> null;
                    default -> Translator.SERVER;
                };
        return error(String.valueOf(failure.getMessage()), setting);
    }

    private InputException error(String predicate, @Nullable Argument setting) {
        return new InputException(
                client.server + " " + predicate + ". What was translated so far is in the cache, and is"
                        + " not sent again when you run the node " + (setting == null ? "later." : "again."),
                setting);
    }
}
