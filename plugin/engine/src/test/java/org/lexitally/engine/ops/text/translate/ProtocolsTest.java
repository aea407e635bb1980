package org.lexitally.engine.ops.text.translate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.lexitally.engine.text.Language;

/** What each service is sent, against servers that check it as their docs say. */
class ProtocolsTest {
    @TempDir
    Path cache;

    @ParameterizedTest
    @EnumSource(names = {"GOOGLE", "DEEPL", "LIBRETRANSLATE"})
    void textsStayPlainText(Service service) throws IOException {
        try (var server = new LoopbackService(service)) {
            String text = "l'agua <b> &amp; \"sí\" \\ 50% a+b\n😀";
            assertThat(new Translations(server, cache).spanish(text)).containsExactly("[" + text + "]");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GOOGLE", "DEEPL", "LIBRETRANSLATE"})
    void manyShortAndLongTextsFitTheLimitsAndComeBackInOrder(Service service) throws IOException {
        try (var server = new LoopbackService(service)) {
            String[] texts = Stream.concat(
                            Stream.of(Translations.numbered(300)),
                            IntStream.range(0, 40).mapToObj(i -> "語".repeat(1_900) + i))
                    .toArray(String[]::new);
            var trial = new Translations(server, cache);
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
        "DEEPL, kmr, gom, KMR, GOM",
        "DEEPL, gom, Kurdish, GOM, KMR",
        "DEEPL, prs, fr-CA, PRS, FR-CA",
        "DEEPL, fr-CA, de-CH, FR, DE-CH",
        "DEEPL, tl, prs, TL, PRS",
        "DEEPL, fa, es-419, FA, ES-419",
        "GOOGLE, gom, mni, gom, mni-Mtei",
        "LIBRETRANSLATE, zh-Hans, pt-BR, zh, pb",
        "LIBRETRANSLATE, zh-TW, deu, zt, de"
    })
    void languagesGoByTheServicesCodes(Service service, String from, String to, String source, String target)
            throws IOException {
        try (var server = new LoopbackService(service)) {
            var trial = new Translations(server, cache);
            trial.target = to;
            trial.rows(from, "x");
            assertThat(server.calls).extracting("source", "target").containsExactly(tuple(source, target));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GOOGLE", "DEEPL"})
    void theKeyIsInAHeaderOnlyAndMayBePastedWithALineEnd(Service service) throws IOException {
        try (var server = new LoopbackService(service)) {
            var trial = new Translations(server, cache);
            trial.key = " " + LoopbackService.KEY + "\r\n";
            assertThat(trial.spanish("sí")).containsExactly("[sí]");
            assertThat(server.calls.get(0).body()).doesNotContain(LoopbackService.KEY);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "DEEPL, fr-CA, fr-CA",
        "DEEPL, fr-BE, fr",
        "DEEPL, en-AU, en",
        "DEEPL, zh-Hant, zh-Hant",
        "GOOGLE, de-CH, de",
        "GOOGLE, sr-Latn, sr",
        "LIBRETRANSLATE, pt-PT, pt"
    })
    void theResultIsLabelledWithNoVariantThatWasNotSent(Service service, String target, String label)
            throws IOException {
        try (var server = new LoopbackService(service)) {
            var trial = new Translations(server, cache);
            trial.target = target;
            assertThat(trial.rows("nl", "ja").get(0).language()).isEqualTo(label);
        }
    }

    /** The codes of the pairs in apertium-apy's own sanity test. */
    @ParameterizedTest
    @CsvSource({
        "Croatian, en, hbs, en",
        "sr, sl, hbs, sl",
        "sl, bs, sl, hbs_BS",
        "Malay, id, zlm, id",
        "id, ms, id, zlm"
    })
    void apertiumHasCodesOfItsOwn(String from, String to, String source, String target) {
        assertThat(new ApertiumProtocol()
                        .direction(
                                Language.parse(from).orElseThrow(),
                                Language.parse(to).orElseThrow()))
                .isEqualTo(new Protocol.Direction(source, target));
    }

    @Test
    void apertiumGetsSerbianInLatinLetters() {
        String body = new ApertiumProtocol()
                .request(List.of("Љубав, џеп и Ђорђе"), new Protocol.Direction("hbs", "en"), "")
                .body();
        assertThat(URLDecoder.decode(body, StandardCharsets.UTF_8)).endsWith("&q=Ljubav, džep i Đorđe");
    }

    @Test
    void deeplIsToldThatALineBreakEndsNoSentence() throws IOException {
        try (var server = new LoopbackService(Service.DEEPL)) {
            new Translations(server, cache).spanish("una frase\npartida");
            assertThat(server.calls.get(0).body()).contains("\"split_sentences\":\"nonewlines\"");
        }
    }

    @Test
    void libreTranslateNeedsNoKey() throws IOException {
        try (var server = new LoopbackService(Service.LIBRETRANSLATE)) {
            var trial = new Translations(server, cache);
            trial.key = "";
            assertThat(trial.spanish("sí")).containsExactly("[sí]");
            assertThat(server.calls.get(0).body()).doesNotContain("api_key");
        }
    }
}
