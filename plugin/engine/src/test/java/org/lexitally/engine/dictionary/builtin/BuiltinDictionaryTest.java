package org.lexitally.engine.dictionary.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary.Group;
import org.lexitally.engine.text.Language;

class BuiltinDictionaryTest {
    private static final Pattern NOTATION = Pattern.compile("[{}+~,]|\\p{L}\\||//");

    private static List<Category> categories(int edition, String language) {
        return BuiltinDictionary.load(edition, List.of(language)).entries().stream()
                .flatMap(entry -> entry.category().lineage().stream())
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void eachLanguageHasTheSameCategoriesInTheSameOrder(int edition) {
        for (String language : BuiltinDictionary.tags(edition)) {
            assertThat(categories(edition, language)).isEqualTo(categories(edition, "en"));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void anEditionKeepsEachPathOfTheOneBeforeAndNoTwoCategoriesShareAName(int edition) {
        assertThat(categories(edition, "en")).containsAll(categories(edition - 1, "en"));
        assertThat(categories(edition, "en")).extracting(Category::name).doesNotHaveDuplicates();
    }

    static Stream<Arguments> lists() {
        return Stream.of(BuiltinDictionary.EDITIONS, BuiltinEmotions.EDITIONS)
                .flatMap(editions -> editions.all().stream())
                .flatMap(edition -> edition.tags().stream()
                        .map(tag -> Arguments.of(Named.of(edition.name(), edition), new Language(tag).code())));
    }

    /** Entries under any other heading would be lost, and a declared category with none would be missing. */
    @ParameterizedTest
    @MethodSource("lists")
    void aListHasTheDeclaredCategoriesAndNoNotationIsLeftInAnEntry(Edition edition, String code) {
        Map<Category, List<String>> declared = edition.categories();
        Map<Category, Map<BuiltinList.Item, Double>> listed = edition.list(code).byCategory();

        assertThat(declared.keySet()).containsAll(listed.keySet());
        declared.forEach((category, absentIn) -> {
            boolean isLeaf = declared.keySet().stream()
                    .noneMatch(
                            other -> !other.equals(category) && other.lineage().contains(category));
            if (isLeaf) {
                assertThat(listed.getOrDefault(category, Map.of()).isEmpty())
                        .as(category.toString())
                        .isEqualTo(absentIn.contains(code));
            }
        });
        assertThat(listed.values().stream()
                        .flatMap(items -> items.keySet().stream())
                        .map(BuiltinList.Item::text))
                .noneMatch(text -> text.isBlank()
                        || !text.equals(text.strip())
                        || NOTATION.matcher(text).find());
    }

    /** Otherwise it would score differently where the function words are left out. */
    @Test
    void noContentEntryDependsOnACategory() {
        assertThat(BuiltinDictionary.load(3, BuiltinDictionary.tags(3), Group.CONTENT)
                        .entries())
                .filteredOn(entry -> entry.condition() != null)
                .allMatch(entry -> entry.condition().categories().isEmpty());
    }

    @Test
    void aHeadingGivesWeightsAndAnEntryKeepsItsFirst() {
        var list = new BuiltinList();
        list.read("[valence -2.5, fear 1]\nscar{y|ed}\n[valence 1, joy 0.5]\nscary");

        var scary = new BuiltinList.Item("scary", null);
        var scared = new BuiltinList.Item("scared", null);
        assertThat(list.byCategory())
                .isEqualTo(Map.of(
                        Category.parse("valence"), Map.of(scary, -2.5, scared, -2.5),
                        Category.parse("fear"), Map.of(scary, 1.0, scared, 1.0),
                        Category.parse("joy"), Map.of(scary, 0.5)));
    }

    @Test
    void whatAnEditionLacksIsRefusedWithTheEditionThatHasIt() {
        assertThatThrownBy(() -> BuiltinDictionary.load(1, List.of("de")))
                .hasMessageContainingAll("no entries for de", "Edition 3 has de");
        assertThatThrownBy(() -> BuiltinDictionary.load(2, List.of("sv")))
                .hasMessageContaining("no entries for sv")
                .hasMessageNotContaining("Edition 3 has sv");
        assertThatThrownBy(() -> BuiltinDictionary.load(1, List.of("en"), Group.CONTENT))
                .hasMessageContaining("only function words");
        assertThatThrownBy(() -> BuiltinDictionary.load(99, List.of("en"))).hasMessageContaining("no edition 99");
        assertThatThrownBy(() -> BuiltinDictionary.load(2, List.of())).hasMessageContaining("No language");
    }

    @Test
    void withNoEditionTheNewestIsLoaded() {
        assertThat(BuiltinDictionary.load("German")).isEqualTo(BuiltinDictionary.load(3, List.of("de")));
        assertThat(BuiltinDictionary.load().entries().stream()
                        .map(entry -> String.valueOf(entry.language()))
                        .distinct())
                .containsExactly("en", "nl", "pt", "ro", "de", "fr", "es", "it", "pl", "ru", "zh-Hans", "ar");
    }
}
