package org.lexitally.engine.ops.text.translate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.ops.text.translate.LoopbackService.Call;
import org.lexitally.engine.ops.text.translate.LoopbackService.Reply;

/** The limits that an operator of LibreTranslate can set, with the replies of its app.py. */
class LibreLimitsTest extends WithLoopbackService {
    /** A trial's second is a millisecond. */
    private static final long MINUTE = Duration.ofMillis(60).toNanos();

    private final List<Long> counted = new ArrayList<>();
    private int violations;

    LibreLimitsTest() {
        super(Service.LIBRETRANSLATE);
    }

    @BeforeEach
    void sendFourAtOnce() {
        trial.atOnce = 4;
    }

    private synchronized Reply tenAMinute(Call call) {
        long now = System.nanoTime();
        counted.removeIf(time -> now - time > MINUTE);
        if (counted.size() + call.texts().size() > 10) {
            violations++;
            return server.error(429, "Slowdown: 10 per 1 minute");
        }
        call.texts().forEach(text -> counted.add(now));
        return null;
    }

    private Reply tooLarge(int size, int limit) {
        return server.error(400, "Invalid request: request (" + size + ") exceeds text limit (" + limit + ")");
    }

    @Test
    void aRateThatItNamesIsKeptFromThenOn() {
        server.script = this::tenAMinute;
        String[] texts = Translations.numbered(80);
        assertThat(trial.spanish(texts))
                .isEqualTo(Stream.of(texts).map(text -> "[" + text + "]").toList());
        assertThat(violations).as("At most the first request of each thread").isBetween(1, 4);
    }

    @ParameterizedTest
    @CsvSource({
        "429, Slowdown: 10 per 1 minute, limits the rate, 3",
        "429, Slowdown: 500 per 2 hour, limits the rate, 1",
        "429, Slowdown: 900 per 1 day, limits the rate, 1",
        "403, Too many request limits violations, for passing its rate limit, 1"
    })
    void aLimitThatDoesNotPassStopsTheRunAndIsNamed(int status, String words, String message, int requests) {
        server.script = call -> server.error(status, words);
        assertThatThrownBy(() -> trial.spanish("uno", "dos"))
                .hasMessageContainingAll(message, words, "run the node later")
                .hasMessageNotContaining("refused access");
        assertThat(server.calls).hasSize(requests);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 100, 1_999})
    void textsAreSplitToItsCharacterLimitAndFoundInTheCacheAgain(int limit) {
        server.script = call -> call.texts().stream()
                .filter(text -> text.length() > limit)
                .map(text -> tooLarge(text.length(), limit))
                .findFirst()
                .orElse(null);
        String[] texts = {"uno", "Una frase corta. ".repeat(150).strip(), "palabra ".repeat(250) + "fin", "dos"};
        List<String> translations = trial.spanish(texts);
        assertThat(translations).map(text -> text.replaceAll("[\\[\\]]", "")).containsExactly(texts);
        assertThat(translations.get(1)).doesNotContainPattern("[^.]]");
        trial.cap = 0;
        assertThat(trial.spanish(texts)).isEqualTo(translations);
    }

    @Test
    void aLimitOnBatchesCostsOneRefusal() {
        trial.atOnce = 1;
        server.script = call -> call.texts().size() > 3 ? tooLarge(call.texts().size(), 3) : null;
        assertThat(trial.spanish(Translations.numbered(40)))
                .hasSize(40)
                .allMatch(text -> text.matches("\\[frase \\d+]"));
        assertThat(server.calls).hasSize(41);
    }
}
