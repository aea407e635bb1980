package org.lexitally.engine.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.text.Language;

/** Stemmers and stop lists are found by name, so the compiler does not notice one that is missing. */
class StemmerTest {
    @Test
    void eachLanguageHasTheStemmerOfItsEnglishName() {
        assertThat(Stemmer.NAMES).hasSize(31).allSatisfy((code, name) -> {
            assertThat(Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH))
                    .startsWith(name);
            assertThat(Stemmer.of(new Language(code))).isPresent();
        });
    }

    @Test
    void thereAreStopListsFor36LanguagesAndTheTwoFormsOfNorwegian() {
        assertThat(Stream.of(Locale.getISOLanguages()).map(Language::new).map(StopLists::text))
                .filteredOn(list -> !list.isEmpty())
                .hasSize(38);
    }
}
