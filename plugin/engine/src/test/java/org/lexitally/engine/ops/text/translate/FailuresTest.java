package org.lexitally.engine.ops.text.translate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.ops.text.translate.LoopbackService.Reply;

/** Each service with rate limits, errors, time-outs and bad replies. */
@ParameterizedClass
@EnumSource(names = {"GOOGLE", "DEEPL", "LIBRETRANSLATE"})
class FailuresTest {
    @Parameter
    Service service;

    @TempDir
    Path cache;

    private LoopbackService server;
    private Translations trial;

    @BeforeEach
    void start() throws IOException {
        server = new LoopbackService(service);
        trial = new Translations(server, cache);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private Reply rateLimit() {
        return service == Service.GOOGLE
                ? server.error(403, "User Rate Limit Exceeded")
                : server.error(429, "Slow down");
    }

    @Test
    void aRateLimitOrAPassingErrorIsWaitedOut() {
        server.script = call ->
                server.calls.size() == 1 ? server.error(503, "Later") : server.calls.size() < 6 ? rateLimit() : null;
        assertThat(trial.spanish("uno", "dos")).containsExactly("[uno]", "[dos]");
        assertThat(server.calls).hasSize(6);
    }

    @Test
    void retryAfterIsObeyedAndALongOneStopsTheRun() {
        var asked = new CopyOnWriteArrayList<Long>();
        server.script = call -> asked.add(System.nanoTime()) && asked.size() == 1
                ? new Reply(429, "", Map.of("Retry-After", "1"))
                : null;
        trial.spanish("uno");
        assertThat(asked.get(1) - asked.get(0)).isGreaterThanOrEqualTo(1_000_000_000L);
        server.script = call -> new Reply(429, "", Map.of("Retry-After", "Fri, 01 Jan 2100 00:00:00 GMT"));
        assertThatThrownBy(() -> trial.spanish("dos")).hasMessageContaining("limits the rate");
        assertThat(server.calls).hasSize(3);
    }

    @Test
    void afterAFailureANewRunSendsOnlyTheRest() {
        for (Reply failure : List.of(rateLimit(), server.error(500, "Oops"), server.error(456, "Quota exceeded"))) {
            new TranslationCache(cache.toString()).clear();
            server.calls.clear();
            server.script = call -> server.calls.size() > 1 ? failure : null;
            assertThatThrownBy(() -> trial.spanish(Translations.numbered(300)))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("status " + failure.status());
            List<String> paid = new ArrayList<>(server.calls.get(0).texts());
            server.calls.clear();
            server.script = call -> null;
            trial.spanish(Translations.numbered(300));
            paid.addAll(server.received());
            assertThat(paid).containsExactly(Translations.numbered(300));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 413, 500})
    void aTextThatFailsCostsOnlyItsOwnRow(int status) {
        server.script = call -> call.texts().contains("mal") ? server.error(status, "Not that one") : null;
        for (int run = 0; run < 2; run++) {
            List<String> results = trial.spanish("uno", "mal", "dos");
            assertThat(results).startsWith("[uno]").endsWith("[dos]");
            assertThat(results.get(1)).endsWith("(status " + status + ": Not that one).");
        }
    }

    @Test
    void aLanguageThatTheServiceLacksCostsOnlyItsOwnRowsAndTwoRequests() {
        server.script = call -> call.source().equalsIgnoreCase("yo") ? server.error(400, "yo is not supported") : null;
        List<Translations.Result> results = trial.rows("yo", "a", "es", "uno", "yo", "b", "yo", "c");
        assertThat(results).extracting(Translations.Result::text).containsExactly(null, "[uno]", null, null);
        assertThat(results.get(3).problem()).contains("does not translate from", "yo is not supported");
        assertThat(server.calls).hasSize(3);
    }

    @Test
    void aShortReplyIsNeverMatchedToTheWrongRows() {
        server.script = call -> server.success(call.texts().stream()
                .filter(text -> !text.equals("mal"))
                .map(text -> "[" + text + "]")
                .toList());
        assertThat(trial.spanish("uno", "mal", "dos"))
                .containsExactly("[uno]", service.label() + " sent 0 translations for 1 text.", "[dos]");
    }

    @Test
    void anEmptyTranslationIsMissingAndIsNotKept() {
        server.script = call -> server.success(List.of("one", " "));
        assertThat(trial.spanish("uno", "dos")).containsExactly("one", service.label() + " sent an empty translation.");
        server.script = call -> null;
        assertThat(trial.spanish("uno", "dos")).containsExactly("one", "[dos]");
    }

    @Test
    void aTextThatLacksOnePieceIsMissingAsAWhole() {
        server.script = call -> call.body().contains("Mal") ? server.error(400, "No") : null;
        assertThat(trial.spanish("Una frase. ".repeat(900) + "Mal.").get(0)).endsWith("(status 400: No).");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<html>Sign in to the network</html>", "{\"data\":{\"transl", "[]", "null"})
    void aServerThatSendsNoTranslationsStopsTheRun(String body) {
        server.script = call -> new Reply(200, body, Map.of());
        assertThatThrownBy(() -> trial.spanish("uno", "dos")).hasMessageContaining("sent 0 translations");
        assertThat(new TranslationCache(cache.toString()).describe()).endsWith("is empty.");
    }

    @Test
    void aServerThatNeverAnswersStopsTheRun() {
        trial.timeout = 1;
        server.script = call -> new CountDownLatch(1).await(1, TimeUnit.MINUTES) ? null : server.error(500, "Late");
        assertThatThrownBy(() -> trial.spanish("uno", "dos")).hasMessageContaining("did not answer within");
    }

    @Test
    void aBatchThatTakesTooLongIsSentTextByText() {
        trial.timeout = 1;
        server.script = call -> call.texts().size() == 1 || new CountDownLatch(1).await(1, TimeUnit.MINUTES)
                ? null
                : server.error(500, "Late");
        assertThat(trial.spanish("uno", "dos")).containsExactly("[uno]", "[dos]");
    }

    @Test
    void aServerThatHasStoppedIsNamed() {
        server.close();
        assertThatThrownBy(() -> trial.spanish("uno")).hasMessageContaining(server.address() + " could not be reached");
    }

    @Test
    void status401IsAboutTheKey() {
        server.script = call -> server.error(401, "Who?");
        assertThatThrownBy(() -> trial.spanish("uno")).hasMessageContaining("refused access (status 401");
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 25, 31})
    void theCapCountsEveryAttemptWhereConnectionsDrop(int cap) {
        trial.cap = cap;
        server.script = call -> LoopbackService.NO_REPLY;
        assertThatThrownBy(() -> trial.spanish("diez letra"))
                .hasMessageContainingAll("could not be reached", "the cap of " + cap);
        assertThat(server.calls).hasSize(cap / 10);
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 400, 500})
    void aServerThatFailsOnEveryRealTextStopsTheRunSoon(int status) {
        server.script = call -> call.texts().equals(List.of("ok"))
                ? null
                : status == 200
                        ? server.success(Collections.nCopies(call.texts().size(), ""))
                        : server.error(status, "No");
        assertThatThrownBy(() -> trial.spanish(Translations.numbered(1_000))).hasMessageContaining("5 texts in a row");
        // The batch and five of its texts, each with three tries and a probe.
        assertThat(server.calls).hasSizeLessThanOrEqualTo(24);
    }

    @Test
    void aServerThatBreaksDuringTheRunStopsIt() {
        server.script =
                call -> server.calls.size() == 1 || call.texts().contains("ok") ? null : server.error(500, "No");
        assertThatThrownBy(() -> trial.spanish(Translations.numbered(1_000))).hasMessageContaining("5 texts in a row");
    }

    @Test
    void manyBadTextsDoNotStopAServerThatTranslatesTheOthers() {
        server.script = call -> call.body().contains("frase") ? server.error(400, "Not that one") : null;
        String[] texts = Translations.numbered(13);
        texts[0] = "uno";
        for (int run = 0; run < 2; run++) {
            assertThat(trial.spanish(texts))
                    .startsWith("[uno]")
                    .filteredOn(result -> result.contains("Not that one"))
                    .hasSize(12);
        }
    }

    @Test
    void afterARateLimitOneThreadTriesForAll() {
        trial.atOnce = 4;
        server.script = call -> rateLimit();
        assertThatThrownBy(() -> trial.spanish(Translations.numbered(1_000))).hasMessageContaining("limits the rate");
        // Up to four at once, and then six in turn.
        assertThat(server.calls).hasSizeBetween(7, 10);
    }

    @Test
    void aWrongKeyStopsTheRunAtOnce() {
        trial.key = "wrong";
        assertThatThrownBy(() -> trial.spanish(Translations.numbered(300))).hasMessageContaining("refused access");
        assertThat(server.calls).hasSize(1);
    }

    @Test
    void aKeyThatTheServerRepeatsIsInNoMessage() {
        server.script = call -> server.error(400, "Nothing for " + LoopbackService.KEY);
        assertThat(trial.spanish("uno").get(0)).endsWith("Nothing for [key]).");
        assertThat(trial.warnings.toString()).doesNotContain(LoopbackService.KEY);
        server.script = call -> server.error(403, "Who is " + LoopbackService.KEY + "?");
        assertThatThrownBy(() -> trial.spanish("uno"))
                .hasMessageContaining("Who is [key]?")
                .hasNoCause();
    }

    @ParameterizedTest
    @ValueSource(ints = {302, 307})
    void aRedirectIsNotFollowed(int status) throws IOException {
        try (var elsewhere = new LoopbackService(service)) {
            server.script = call -> new Reply(status, "", Map.of("Location", elsewhere.address() + call.uri()));
            assertThatThrownBy(() -> trial.spanish("uno")).hasMessageContaining("redirects");
            assertThat(elsewhere.calls).isEmpty();
        }
    }
}
