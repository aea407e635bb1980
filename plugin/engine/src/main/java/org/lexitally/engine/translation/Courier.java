package org.lexitally.engine.translation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleConsumer;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.table.Cancel;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.translation.Failure.Kind;

/**
 * Sends one run's pieces in batches, a few at once, and puts each good reply into the cache.
 *
 * <p>A status seldom tells whose fault a failure is. So after one, a word that any service can translate is sent. If it
 * is refused, the languages are at fault, and their rows get the reason. If it fails otherwise, the service is, and the
 * run stops. If it comes back, a text is at fault, and the batch's texts are sent one by one.
 */
final class Courier {
    static final String PROBE = "ok";

    /** Pauses double, so six of them outlast a limit per minute. */
    private static final int TRIES_WHEN_BUSY = 7;

    private static final int TRIES_WHEN_DOWN = 3;
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(5);
    private static final int POLL_MILLISECONDS = 50;

    private final Client client;
    private final Translator.Pace pace;
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final AtomicReference<@Nullable Throwable> fatal = new AtomicReference<>();
    private final AtomicInteger done = new AtomicInteger();

    Courier(Client client, Translator.Pace pace) {
        this.client = client;
        this.pace = pace;
    }

    /**
     * Returns when each piece is in the cache or has a reason. Requests that are under way are paid for, so their replies
     * are still kept after a cancel.
     */
    void deliver(Collection<Route> routes, DoubleConsumer progress) {
        ExecutorService threads = Executors.newFixedThreadPool(
                pace.requestsAtOnce(),
                BasicThreadFactory.builder()
                        .namingPattern("Lexitally translation %d")
                        .daemon(true)
                        .build());
        try {
            double total =
                    routes.stream().mapToInt(route -> route.wanted.size()).sum();
            routes.forEach(route -> batches(route).forEach(batch -> threads.execute(() -> work(route, batch))));
            threads.shutdown();
            while (!threads.awaitTermination(POLL_MILLISECONDS, TimeUnit.MILLISECONDS)) {
                progress.accept(done.get() / total);
            }
        } catch (InterruptedException e) {
            throw Cancel.interrupted();
        } finally {
            stopped.countDown();
            threads.shutdown();
        }
        Throwable cause = fatal.get();
        if (cause != null) {
            throw cause instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(cause);
        }
    }

    private List<List<String>> batches(Route route) {
        Protocol.Limits limits = client.server().service().protocol().limits();
        List<List<String>> batches = new ArrayList<>();
        List<String> batch = new ArrayList<>();
        int length = 0;
        for (String text : route.wanted.values()) {
            if (batches.isEmpty()
                    || batch.size() == limits.requestTexts()
                    || length + text.length() > limits.requestLength()) {
                batch = new ArrayList<>();
                batches.add(batch);
                length = 0;
            }
            batch.add(text);
            length += text.length();
        }
        return batches;
    }

    private void work(Route route, List<String> batch) {
        try {
            send(route, batch);
            done.addAndGet(batch.size());
        } catch (RuntimeException | Error e) {
            fatal.compareAndSet(null, e);
            stopped.countDown();
        }
    }

    private void send(Route route, List<String> texts) {
        if (route.closed != null || stopped.getCount() == 0) {
            return;
        }
        try {
            keep(route, texts, request(route, texts));
        } catch (Failure failure) {
            if (!isTheTextsFault(route, failure)) {
                return;
            }
            if (texts.size() == 1) {
                route.problems.put(Digest.of(texts.get(0)), reason(failure.getMessage()));
            } else {
                texts.forEach(text -> send(route, List.of(text)));
            }
        }
    }

    private void keep(Route route, List<String> texts, List<String> translations) {
        Map<Digest, String> good = new HashMap<>();
        for (int i = 0; i < texts.size(); i++) {
            if (Pieces.clean(translations.get(i)).isEmpty()) {
                route.problems.put(Digest.of(texts.get(i)), reason("sent an empty translation"));
            } else {
                good.put(Digest.of(texts.get(i)), translations.get(i));
            }
        }
        route.shelf.add(good);
    }

    private boolean isTheTextsFault(Route route, Failure failure) {
        if (failure.kind() == Kind.REFUSED && route.proven) {
            return true;
        }
        try {
            request(route, List.of(PROBE));
            return true;
        } catch (Failure again) {
            if (again.kind() != Kind.REFUSED) {
                throw stop(again);
            }
            route.closed = reason("does not translate from " + route.direction.source() + " to "
                    + route.direction.target() + ": it " + again.getMessage());
            return false;
        }
    }

    /** Tries again where that may help, and stops the run where no text can be at fault. */
    private List<String> request(Route route, List<String> texts) throws Failure {
        Duration pause = Duration.ZERO;
        for (int attempt = 1; ; attempt++) {
            rest(pause);
            try {
                List<String> translations = client.translate(texts, route.direction);
                route.proven = true;
                return translations;
            } catch (Failure failure) {
                int tries =
                        switch (failure.kind()) {
                            case BUSY -> TRIES_WHEN_BUSY;
                            case DOWN -> TRIES_WHEN_DOWN;
                            case SLOW -> texts.size() == 1 ? 2 : 1;
                            case REFUSED, GARBLED -> 1;
                            case KEY, ADDRESS -> throw stop(failure);
                        };
                if (failure.pause().compareTo(LONGEST_PAUSE) > 0 || (attempt >= tries && failure.kind() == Kind.BUSY)) {
                    throw stop(failure);
                }
                if (attempt >= tries) {
                    throw failure;
                }
                pause = ObjectUtils.max(failure.pause(), pace.firstPause().multipliedBy(1L << (attempt - 1)));
            }
        }
    }

    private void rest(Duration pause) {
        try {
            if (stopped.await(pause.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new CancellationException("Stopped");
            }
        } catch (InterruptedException e) {
            throw Cancel.interrupted();
        }
    }

    private String reason(@Nullable String predicate) {
        return client.server().service().label() + " " + predicate + ".";
    }

    private InputException stop(Failure failure) {
        Option option =
                switch (failure.kind()) {
                    case KEY -> client.server().service().takesKey() ? Option.KEY : Option.SERVER;
                    case SLOW -> Option.TIMEOUT;
                    case BUSY -> null;
                    default -> Option.SERVER;
                };
        return new InputException(
                client.server() + " " + failure.getMessage() + ". What was translated so far is in the cache, and is"
                        + " not sent again when you run the node " + (option == null ? "later." : "again."),
                option);
    }
}
