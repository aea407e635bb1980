package org.lexitally.engine.dictionary.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary.Group;

class BuiltinDictionaryTest {

    private static List<Category> categories(int edition, String language) {
        return BuiltinDictionary.load(edition, List.of(language)).entries().stream()
                .flatMap(entry -> entry.category().lineage().stream())
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void eachLanguageHasTheSameCategoriesInTheSameOrder(int edition) {
        for (String language : BuiltinDictionary.tags(edition)) {
            assertThat(categories(edition, language)).isEqualTo(categories(edition, "en"));
        }
    }

    @Test
    void editionTwoKeepsEachPathOfEditionOneAndNoTwoCategoriesShareAName() {
        assertThat(categories(2, "en")).containsAll(categories(1, "en"));
        assertThat(categories(2, "en")).extracting(Category::name).doesNotHaveDuplicates();
    }

    @Test
    void noNotationIsLeftInAnEntry() {
        assertThat(BuiltinDictionary.load(2, BuiltinDictionary.tags(2)).entries())
                .extracting(Entry::text)
                .noneMatch(text -> text.isBlank() || !text.equals(text.strip()) || text.matches(".*([{}|+~,]|//).*"));
    }

    @Test
    void whatAnEditionLacksIsRefusedWithTheEditionThatHasIt() {
        assertThatThrownBy(() -> BuiltinDictionary.load(1, List.of("de")))
                .hasMessageContainingAll("no entries for de", "Edition 2 has de");
        assertThatThrownBy(() -> BuiltinDictionary.load(2, List.of("es")))
                .hasMessageContaining("no entries for es")
                .hasMessageNotContaining("Edition 2 has es");
        assertThatThrownBy(() -> BuiltinDictionary.load(1, List.of("en"), Group.CONTENT))
                .hasMessageContaining("only function words");
        assertThatThrownBy(() -> BuiltinDictionary.load(99, List.of("en"))).hasMessageContaining("no edition 99");
        assertThatThrownBy(() -> BuiltinDictionary.load(2, List.of())).hasMessageContaining("No language");
    }

    @Test
    void withNoEditionTheNewestIsLoaded() {
        assertThat(BuiltinDictionary.load("German")).isEqualTo(BuiltinDictionary.load(2, List.of("de")));
        assertThat(BuiltinDictionary.load().entries().stream()
                        .map(entry -> String.valueOf(entry.language()))
                        .distinct())
                .containsExactly("en", "nl", "pt", "ro", "de", "fr");
    }
}
