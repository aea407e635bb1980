package org.lexitally.engine.ops.text.translate;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.ops.text.translate.Failure.Kind;

/**
 * Holds back all of a run's threads once the service has limited the rate. They then send in turn, until a request gets
 * through. Where the service has named its rate, they keep to that for the rest of the run.
 */
final class RateLimit {
    /** Each pause is twice the one before, so the six between these refusals last over a minute. */
    private static final int MOST_REFUSALS_IN_A_ROW = 7;

    /** LibreTranslate, which names its rate, counts each refusal towards a ban. */
    private static final int MOST_REFUSALS_AT_NAMED_RATE = 3;

    private static final int SECONDS_IN_A_MINUTE_AND_MARGIN = 62;

    interface Attempt {
        List<String> send() throws Failure;
    }

    private final Duration firstPause;
    private final Consumer<Duration> sleep;
    private final Object turn = new Object();
    private long resumeAt = System.nanoTime();
    private int refusals;
    private volatile @Nullable Failure lastRefusal;
    private Duration interval = Duration.ZERO;

    /** All pauses are multiples of the first, which is a second except in tests. */
    RateLimit(Duration firstPause, Consumer<Duration> sleep) {
        this.firstPause = firstPause;
        this.sleep = sleep;
    }

    List<String> send(Attempt request) throws Failure {
        synchronized (turn) {
            if (hasGivenUp()) {
                throw Objects.requireNonNull(lastRefusal);
            }
            if (isInForce()) {
                for (Duration left = left(); left.compareTo(Duration.ZERO) > 0; left = left()) {
                    sleep.accept(left);
                }
                List<String> translations = send(request, true);
                passed();
                return translations;
            }
        }
        return send(request, false);
    }

    private List<String> send(Attempt request, boolean inTurn) throws Failure {
        try {
            return request.send();
        } catch (Failure failure) {
            if (failure.kind == Kind.BUSY) {
                refused(failure, inTurn);
            }
            throw failure;
        }
    }

    /** Requests that were sent at the same time count as one refusal. Only those sent in turn add to the count. */
    private synchronized void refused(Failure failure, boolean inTurn) {
        lastRefusal = failure;
        refusals = inTurn ? refusals + 1 : Math.max(refusals, 1);
        Duration pause = firstPause.multipliedBy(1L << (refusals - 1));
        if (failure.limit > 0) {
            pause = firstPause.multipliedBy(SECONDS_IN_A_MINUTE_AND_MARGIN);
            interval = pause.dividedBy(failure.limit);
        }
        waitFor(ObjectUtils.max(pause, failure.pause));
    }

    private synchronized void passed() {
        refusals = interval.isZero() ? 0 : refusals;
        waitFor(interval);
    }

    private void waitFor(Duration pause) {
        // A date far ahead would overflow, and any pause of over an hour stops the run.
        long nanos = ObjectUtils.min(ObjectUtils.max(pause, left()), Duration.ofHours(1))
                .toNanos();
        resumeAt = System.nanoTime() + nanos;
    }

    private synchronized Duration left() {
        return Duration.ofNanos(resumeAt - System.nanoTime());
    }

    private synchronized boolean isInForce() {
        return refusals > 0;
    }

    synchronized boolean hasGivenUp() {
        return refusals >= (interval.isZero() ? MOST_REFUSALS_IN_A_ROW : MOST_REFUSALS_AT_NAMED_RATE);
    }
}
