package org.lexitally.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageTest {

    @ParameterizedTest
    @CsvSource({
        "EN, en",
        "eng, en",
        "pt_br, pt-BR",
        "por, pt",
        "dut, nl",
        "nld, nl",
        "rum, ro",
        "ron, ro",
        "Dutch, nl",
        "Nederlands, nl",
        "română, ro",
        "Romana, ro",
        "Brazilian Portuguese, pt-BR",
        "Portuguese (Brazil), pt-BR",
        "Русский, ru",
        "中文, zh",
        "zh-hant-tw, zh-Hant-TW",
        "English (US), en-US",
        "english (U.K.), en-GB",
        "English - United States, en-US",
        "US English, en-US",
        "Australian English, en-AU",
        "ZH-T, zh-Hant",
        "Farsi, fa",
        "English_GB, en-GB",
        "English (American), en-US",
        "English (en-AU), en-AU",
        "Português (BR), pt-BR",
        "Portuguese (PT), pt-PT",
        "Spanish (Latin America), es-419",
        "Französisch (Belgien), fr-BE",
        "'Chinese (Traditional, Taiwan)', zh-Hant-TW",
        "Serbian [Latin], sr-Latn",
        "Swedish (sv), sv",
        "German (Deutsch), de",
        "no, no",
        "Thai, th"
    })
    void readsTagsAndNames(String written, String tag) {
        assertThat(Language.parse(written)).contains(new Language(tag));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "xx",
                "und",
                "12",
                "Englsh",
                "the text",
                "English (translated)",
                "English ID",
                "English, French",
                "it is"
            })
    void knowsWhatIsNoLanguage(String written) {
        assertThat(Language.parse(written)).isEmpty();
    }

    @Test
    void theNearestVariantServesButNeverAnotherScript() {
        var brazilian = new Language("pt-BR");
        var plain = new Language("pt");
        assertThat(brazilian.servedBy(List.of(plain, brazilian))).containsExactly(brazilian);
        assertThat(new Language("pt-PT").servedBy(List.of(plain, brazilian))).containsExactly(plain);
        assertThat(plain.servedBy(List.of(brazilian))).containsExactly(brazilian);
        assertThat(new Language("sr-Latn").servedBy(List.of(new Language("sr-Cyrl"))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Englisch, en", "Engels, en", "Inglês, en", "anglais, en", "Engleză, en", "Alemán, de", "Roemeens, ro"})
    void aNameInAnotherOfTheMainLanguagesIsKnown(String name, String tag) {
        assertThat(Language.parse(name)).contains(new Language(tag));
    }
}
