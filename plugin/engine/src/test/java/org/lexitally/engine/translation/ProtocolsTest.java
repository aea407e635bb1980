package org.lexitally.engine.translation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What each service is sent, against servers that check it as their docs say. */
class ProtocolsTest {
    @TempDir
    Path cache;

    @ParameterizedTest
    @EnumSource(names = {"GOOGLE", "DEEPL", "LIBRETRANSLATE"})
    void textsStayPlainText(Service service) throws IOException {
        try (var server = new LoopbackService(service)) {
            String text = "l'agua <b> &amp; \"sí\" \\ 50% a+b\n😀";
            assertThat(new Trial(server, cache).spanish(text)).containsExactly("[" + text + "]");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GOOGLE", "DEEPL", "LIBRETRANSLATE"})
    void manyShortAndLongTextsFitTheLimitsAndComeBackInOrder(Service service) throws IOException {
        try (var server = new LoopbackService(service)) {
            String[] texts = Stream.concat(
                            Stream.of(Trial.numbered(300)),
                            IntStream.range(0, 40).mapToObj(i -> "語".repeat(1_900) + i))
                    .toArray(String[]::new);
            var trial = new Trial(server, cache);
            trial.atOnce = 4;
            assertThat(trial.spanish(texts))
                    .isEqualTo(Stream.of(texts).map(text -> "[" + text + "]").toList());
            assertThat(server.received()).containsExactlyInAnyOrder(texts);
            assertThat(server.calls.size()).isLessThan(70);
            assertThat(server.calls).noneMatch(call -> call.uri().contains(LoopbackService.KEY));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "GOOGLE, German, English, de, en",
        "GOOGLE, zh, pt-BR, zh-CN, pt",
        "GOOGLE, zh-HK, pt-PT, zh-TW, pt-PT",
        "GOOGLE, nb, zh-Hant, no, zh-TW",
        "DEEPL, pt_br, en, PT, EN-US",
        "DEEPL, zh-TW, en-GB, ZH, EN-GB",
        "DEEPL, no, pt, NB, PT-BR",
        "DEEPL, en-GB, zh, EN, ZH-HANS",
        "LIBRETRANSLATE, zh-Hans, pt-BR, zh, pb",
        "LIBRETRANSLATE, zh-TW, deu, zt, de"
    })
    void languagesGoByTheServicesCodes(Service service, String from, String to, String source, String target)
            throws IOException {
        try (var server = new LoopbackService(service)) {
            var trial = new Trial(server, cache);
            trial.target = to;
            trial.rows(from, "x");
            assertThat(server.calls).extracting("source", "target").containsExactly(tuple(source, target));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GOOGLE", "DEEPL"})
    void theKeyIsInAHeaderOnlyAndMayBePastedWithALineEnd(Service service) throws IOException {
        try (var server = new LoopbackService(service)) {
            var trial = new Trial(server, cache);
            trial.key = " " + LoopbackService.KEY + "\r\n";
            assertThat(trial.spanish("sí")).containsExactly("[sí]");
            assertThat(server.calls.get(0).body()).doesNotContain(LoopbackService.KEY);
        }
    }

    @Test
    void libreTranslateNeedsNoKey() throws IOException {
        try (var server = new LoopbackService(Service.LIBRETRANSLATE)) {
            var trial = new Trial(server, cache);
            trial.key = "";
            assertThat(trial.spanish("sí")).containsExactly("[sí]");
            assertThat(server.calls.get(0).body()).doesNotContain("api_key");
        }
    }
}
