package org.lexitally.engine.ops.text.translate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleConsumer;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.ops.text.translate.Failure.Kind;

/**
 * Sends one run's pieces in batches, a few at once, and puts each good reply into the cache.
 *
 * <p>A status seldom tells whose fault a failure is. So after one, a word that any service can translate is sent. If it
 * is refused, the languages are at fault, and their rows get the reason. If it fails otherwise, the service is, and the
 * run stops. If it comes back, a text is at fault, and the batch's texts are sent one by one.
 *
 * <p>A broken service may still manage that word. So after a few texts have failed in a row, one that it has translated
 * before is sent again, and the run stops unless that comes back.
 */
final class BatchSender {
    static final String PROBE = "ok";

    private static final int MOST_FAILED_IN_A_ROW = 5;
    private static final int POLL_MILLISECONDS = 50;

    private final Service service;
    private final Requester requester;
    private final int requestsAtOnce;
    private final AtomicReference<@Nullable Throwable> fatal = new AtomicReference<>();
    private final AtomicInteger done = new AtomicInteger();

    /** The most characters in a text, once the server has said that it takes fewer than a piece has. */
    private volatile int longest = Integer.MAX_VALUE;

    BatchSender(Client client, Translator.Pace pace, long cap) {
        service = client.server().service();
        requester = new Requester(client, pace.firstPause(), cap);
        requestsAtOnce = pace.requestsAtOnce();
    }

    /**
     * Returns when each piece is in the cache or has a reason. Requests that are under way are paid for, so their replies
     * are still kept after a cancel.
     */
    void deliver(Collection<LanguagePair> routes, DoubleConsumer progress) {
        ExecutorService threads = Executors.newFixedThreadPool(
                requestsAtOnce,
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
            requester.stop();
            threads.shutdown();
        }
        Throwable cause = fatal.get();
        if (cause != null) {
            throw cause instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(cause);
        }
    }

    private List<List<String>> batches(LanguagePair route) {
        Protocol.Limits limits = service.protocol().limits();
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

    private void work(LanguagePair route, List<String> batch) {
        try {
            send(route, batch);
            done.addAndGet(batch.size());
        } catch (RuntimeException | Error e) {
            fatal.compareAndSet(null, e);
            requester.stop();
        }
    }

    private void send(LanguagePair route, List<String> texts) {
        if (route.closed != null) {
            return;
        }
        try {
            keep(route, texts, translate(route, texts));
        } catch (Failure failure) {
            if (!isTheTextsFault(route, failure)) {
                return;
            }
            if (texts.size() == 1) {
                route.problems.put(Digest.of(texts.get(0)), reason(failure.getMessage()));
                countFailure(route, failure);
            } else {
                texts.forEach(text -> send(route, List.of(text)));
            }
        }
    }

    private List<String> translate(LanguagePair route, List<String> texts) throws Failure {
        String first = texts.get(0);
        int limit = longest;
        if (texts.size() == 1 && first.length() > limit) {
            return List.of(translateInParts(route, new Pieces(limit).split(first, route.source)));
        }
        try {
            List<String> translations = requester.translate(texts, route.direction);
            route.proven = true;
            return translations;
        } catch (Failure failure) {
            boolean shorterMayPass = failure.limit() >= PROBE.length() && failure.limit() < first.length();
            if (failure.kind() != Kind.TOO_LARGE || texts.size() > 1 || !shorterMayPass) {
                throw failure;
            }
            longest = failure.limit();
            return translate(route, texts);
        }
    }

    /** The parts are cached as one piece, so that a later run finds it without asking the server for its limit. */
    private String translateInParts(LanguagePair route, List<Pieces.Piece> parts) throws Failure {
        var whole = new StringBuilder();
        for (Pieces.Piece part : parts) {
            String translation = translate(route, List.of(part.text())).get(0);
            if (Pieces.clean(translation).isEmpty()) {
                return "";
            }
            whole.append(part.gap()).append(translation);
        }
        return whole.toString();
    }

    private void keep(LanguagePair route, List<String> texts, List<String> translations) {
        var empty = new Failure(Kind.GARBLED, "sent an empty translation");
        Map<Digest, String> good = new HashMap<>();
        for (int i = 0; i < texts.size(); i++) {
            if (Pieces.clean(translations.get(i)).isEmpty()) {
                route.problems.put(Digest.of(texts.get(i)), reason(empty.getMessage()));
            } else {
                good.put(Digest.of(texts.get(i)), translations.get(i));
                route.noteTranslated(texts.get(i));
            }
        }
        route.cacheFile.add(good);
        if (good.isEmpty()) {
            countFailure(route, empty);
        } else {
            route.failedInARow.set(0);
        }
    }

    private boolean isTheTextsFault(LanguagePair route, Failure failure) {
        if (failure.kind() == Kind.TOO_LARGE || (failure.kind() == Kind.REFUSED && route.proven)) {
            return true;
        }
        try {
            translate(route, List.of(PROBE));
            return true;
        } catch (Failure again) {
            if (again.kind() != Kind.REFUSED) {
                throw requester.error(again);
            }
            route.closed = reason("does not translate " + route + ": it " + again.getMessage());
            return false;
        }
    }

    private void countFailure(LanguagePair route, Failure failure) {
        if (route.failedInARow.incrementAndGet() % MOST_FAILED_IN_A_ROW == 0 && !stillTranslates(route)) {
            throw requester.error(new Failure(
                    failure.kind(),
                    "failed on " + MOST_FAILED_IN_A_ROW + " texts in a row " + route + ": it " + failure.getMessage()));
        }
    }

    private boolean stillTranslates(LanguagePair route) {
        String text = route.longestTranslated();
        try {
            return !text.isEmpty() && !translate(route, List.of(text)).get(0).isEmpty();
        } catch (Failure failure) {
            return false;
        }
    }

    private String reason(@Nullable String predicate) {
        return service.label() + " " + predicate + ".";
    }
}
