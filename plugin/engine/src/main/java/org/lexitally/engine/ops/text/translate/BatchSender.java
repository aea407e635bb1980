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
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.ops.text.translate.Failure.Kind;

/**
 * Sends one run's pieces in batches, a few at once, and puts each good reply into the cache.
 *
 * <p>An HTTP status seldom tells what caused a failure. So after a failure it sends {@link #PROBE}, a word that any
 * service can translate. If the probe is refused, the service lacks this pair of languages, and their rows get that
 * reason. If it fails in another way, the service is broken, and the run stops. If it is translated, a text caused the
 * failure, and the batch's texts are sent one by one.
 *
 * <p>A broken service may still translate the probe. So after a few texts have failed in a row, a text that it has
 * translated before is sent again, and the run stops if that fails too.
 */
final class BatchSender {
    static final String PROBE = "ok";

    private static final int MOST_FAILED_IN_A_ROW = 5;
    private static final int POLL_MILLISECONDS = 50;

    private final Service service;
    private final RetryingClient client;
    private final AtomicReference<@Nullable Throwable> firstError = new AtomicReference<>();
    private final AtomicInteger done = new AtomicInteger();

    /** The most characters in a text, once the server has said that it takes fewer than a piece has. */
    private volatile int longest = Integer.MAX_VALUE;

    BatchSender(Service service, RetryingClient client) {
        this.service = service;
        this.client = client;
    }

    /**
     * Returns when each piece is in the cache or has a problem. Requests that are under way are paid for, so their replies
     * are still kept after a cancel.
     */
    void sendAll(Collection<LanguagePair> pairs, int requestsAtOnce, Progress progress) {
        ExecutorService threads = Executors.newFixedThreadPool(
                requestsAtOnce,
                BasicThreadFactory.builder()
                        .namingPattern("Lexitally translation %d")
                        .daemon(true)
                        .build());
        try {
            double total = pairs.stream().mapToInt(pair -> pair.toSend.size()).sum();
            pairs.forEach(pair -> batches(pair).forEach(batch -> threads.execute(() -> work(pair, batch))));
            threads.shutdown();
            while (!threads.awaitTermination(POLL_MILLISECONDS, TimeUnit.MILLISECONDS)) {
                progress.reached(done.get() / total);
            }
        } catch (InterruptedException e) {
            throw Cancel.interrupted();
        } finally {
            client.stop();
            threads.shutdown();
        }
        Throwable cause = firstError.get();
        if (cause != null) {
            throw cause instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(cause);
        }
    }

    private List<List<String>> batches(LanguagePair pair) {
        Protocol.SizeLimits limits = service.protocol().limits;
        List<List<String>> batches = new ArrayList<>();
        List<String> batch = new ArrayList<>();
        int length = 0;
        for (String text : pair.toSend.values()) {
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

    private void work(LanguagePair pair, List<String> batch) {
        try {
            send(pair, batch);
            done.addAndGet(batch.size());
        } catch (RuntimeException | Error e) {
            firstError.compareAndSet(null, e);
            client.stop();
        }
    }

    private void send(LanguagePair pair, List<String> texts) {
        if (pair.refusal != null) {
            return;
        }
        try {
            store(pair, texts, translate(pair, texts));
        } catch (Failure failure) {
            if (!isCausedByText(pair, failure)) {
                return;
            }
            if (texts.size() == 1) {
                pair.problems.put(Digest.of(texts.get(0)), reason(failure.getMessage()));
                countFailure(pair, failure);
            } else {
                texts.forEach(text -> send(pair, List.of(text)));
            }
        }
    }

    private List<String> translate(LanguagePair pair, List<String> texts) throws Failure {
        String first = texts.get(0);
        int limit = longest;
        if (texts.size() == 1 && first.length() > limit) {
            return List.of(translateInParts(pair, new PieceSplitter(limit).split(first, pair.source)));
        }
        try {
            List<String> translations = client.translate(texts, pair.direction);
            pair.hasTranslated = true;
            return translations;
        } catch (Failure failure) {
            boolean shorterMayPass = failure.limit >= PROBE.length() && failure.limit < first.length();
            if (failure.kind != Kind.TOO_LARGE || texts.size() > 1 || !shorterMayPass) {
                throw failure;
            }
            longest = failure.limit;
            return translate(pair, texts);
        }
    }

    /** The parts are cached as one piece, so that a later run finds it without asking the server for its limit. */
    private String translateInParts(LanguagePair pair, List<TextPiece> parts) throws Failure {
        var whole = new StringBuilder();
        for (TextPiece part : parts) {
            String translation = translate(pair, List.of(part.text())).get(0);
            if (PieceSplitter.clean(translation).isEmpty()) {
                return "";
            }
            whole.append(part.gap()).append(translation);
        }
        return whole.toString();
    }

    private void store(LanguagePair pair, List<String> texts, List<String> translations) {
        var empty = new Failure(Kind.GARBLED, "sent an empty translation");
        Map<Digest, String> good = new HashMap<>();
        for (int i = 0; i < texts.size(); i++) {
            if (PieceSplitter.clean(translations.get(i)).isEmpty()) {
                pair.problems.put(Digest.of(texts.get(i)), reason(empty.getMessage()));
            } else {
                good.put(Digest.of(texts.get(i)), translations.get(i));
                pair.noteTranslated(texts.get(i));
            }
        }
        pair.cacheFile.add(good);
        if (good.isEmpty()) {
            countFailure(pair, empty);
        } else {
            pair.failedInARow.set(0);
        }
    }

    /** Sends the probe where the failure leaves that in doubt, and stops the run if the service is broken. */
    private boolean isCausedByText(LanguagePair pair, Failure failure) {
        if (failure.kind == Kind.TOO_LARGE || (failure.kind == Kind.REFUSED && pair.hasTranslated)) {
            return true;
        }
        try {
            translate(pair, List.of(PROBE));
            return true;
        } catch (Failure again) {
            if (again.kind != Kind.REFUSED) {
                throw client.error(again);
            }
            pair.refusal = reason("does not translate " + pair + ": it " + again.getMessage());
            return false;
        }
    }

    private void countFailure(LanguagePair pair, Failure failure) {
        if (pair.failedInARow.incrementAndGet() % MOST_FAILED_IN_A_ROW == 0 && !stillTranslates(pair)) {
            throw client.error(new Failure(
                    failure.kind,
                    "failed on " + MOST_FAILED_IN_A_ROW + " texts in a row " + pair + ": it " + failure.getMessage()));
        }
    }

    private boolean stillTranslates(LanguagePair pair) {
        String text = pair.longestTranslated();
        try {
            return !text.isEmpty() && !translate(pair, List.of(text)).get(0).isEmpty();
        } catch (Failure failure) {
            return false;
        }
    }

    private String reason(@Nullable String predicate) {
        return service.label() + " " + predicate + ".";
    }
}
