package org.lexitally.engine.ops.dictionary.names;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.io.Rows;
import org.lexitally.engine.ops.score.categories.CategoryScorer;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextSettings;

class CategoryMatcherTest {
    private static final Dictionary MORAL =
            Typed.table("HarmVirtue|safe||en", "HarmVice|hurt||en", "01 Harm Virtue|安全||ja", "02 Harm Vice|危害||ja");

    private static Run run(Dictionary dictionary) {
        return Run.of(CategoryMatcher.OPERATION).with(DictionaryTable.INPUT, DictionaryTable.of(dictionary));
    }

    private static Run.Result run(Dictionary dictionary, Table names) {
        return run(dictionary).with(CategoryMatcher.NAMES, names).execute();
    }

    /** From rows such as {@code ja|old|new}. */
    private static Table names(String... rows) {
        var table =
                new MemoryTable(Columns.of(Column.text("language"), Column.text("Category"), Column.text("New name")));
        List.of(rows).forEach(row -> table.add((Object[]) row.split("\\|", -1)));
        return table;
    }

    private static Dictionary renamed(Run.Result result) {
        return DictionaryTable.read(result.table(CategoryMatcher.RENAMED), warning -> {});
    }

    private static List<String> newNames(Run.Result result) {
        return result.table(CategoryMatcher.SUGGESTED).rows().stream()
                .filter(row -> row.text(3) != null)
                .map(row -> row.text(2) + " = " + row.text(3))
                .toList();
    }

    @Test
    void suggestionsApplyOnlyOnceTheyAreGivenBack() {
        Run.Result first = run(MORAL).execute();
        assertThat(Rows.of(renamed(first))).isEqualTo(Rows.of(MORAL));
        assertThat(newNames(first)).containsExactly("01 Harm Virtue = HarmVirtue", "02 Harm Vice = HarmVice");
        assertThat(first.warnings()).singleElement().asString().startsWith("2 suggested names are not applied");

        Run.Result second = run(MORAL, first.table(CategoryMatcher.SUGGESTED));
        assertThat(Rows.of(renamed(second)))
                .containsExactly("en HarmVirtue: safe", "en HarmVice: hurt", "ja HarmVirtue: 安全", "ja HarmVice: 危害");
        assertThat(second.warnings()).isEmpty();
        assertThat(newNames(second)).isEqualTo(newNames(first));
    }

    @ParameterizedTest
    @CsvSource({
        "HarmVirtue, care.virtue, true",
        "care > vice, CARE_VICE, true",
        "Positive Emotion, emo_pos, true",
        "colère, colere, true",
        "Authority, Autority, true",
        "HarmVirtue, HarmVice, false",
        "posemo, negemo, false",
        "moral, immoral, false",
        "male, female, false",
        "topic1, topic2, false",
        "1 star, 5 star, false",
        "emotion, negative emotion, false",
        "affect+, affect-, false"
    })
    void nearNamesAreSuggestedAndOppositesAreNot(String english, String other, boolean suggested) {
        Run.Result result =
                run(Typed.table(english + "|a||en", other + "|b||nl")).execute();
        assertThat(newNames(result)).isEqualTo(suggested ? List.of(other + " = " + english) : List.of());
    }

    @Test
    void whereTwoNamesAreAsNearTheNoteListsThem() {
        Run.Result result = run(Typed.table("author|a||en", "authority|b||en", "auth|c||nl"))
                .execute();
        assertThat(newNames(result)).isEmpty();
        assertThat(result.table(CategoryMatcher.SUGGESTED).rows().get(2).text(4))
                .isEqualTo("No partner. Near: \"author\", \"authority\".");
    }

    @Test
    void aNameThatWasTurnedDownDoesNotComeBack() {
        Run.Result result = run(MORAL, names("ja|01 harm virtue|HarmVirtue", "ja|02 Harm Vice|"));
        assertThat(newNames(result)).containsExactly("01 Harm Virtue = HarmVirtue");
        assertThat(Rows.of(renamed(result))).contains("ja 02 Harm Vice: 危害");
    }

    @Test
    void subcategoriesAndConditionsFollowTheirCategory() {
        Dictionary dictionary =
                Typed.table("woord > vnw|ik||nl", "gevoel|mag||nl||||preceded by category: vnw", "vnw|we||en");
        assertThat(Rows.of(renamed(run(dictionary, names("nl|woord|word", "nl|woord > vnw|word > pronoun")))))
                .containsExactly(
                        "nl word > pronoun: ik", "nl gevoel: mag [preceded by category: word > pronoun]", "en vnw: we");
        assertThat(Rows.of(renamed(run(dictionary, names("|woord|word"))))).startsWith("nl word > vnw: ik");
    }

    @Test
    void namesCanBeSwappedAndMerged() {
        Dictionary two = Typed.table("a|one", "b|two");
        assertThat(Rows.of(renamed(run(two, names("|a|b", "|b|a"))))).containsExactly("b: one", "a: two");
        assertThat(run(two, names("|a|c", "|b|c")).warnings()).isEmpty();
        assertThat(run(two, names("|a|b")).warnings())
                .singleElement()
                .asString()
                .contains("are merged into \"b\"");
    }

    @Test
    void slipsInTheTableOfNamesAreNamed() {
        assertThat(run(MORAL, names("nl|HarmVice|x")).warnings().get(0))
                .startsWith("1 row of the table of names renames nothing: \"HarmVice (nl)\"");
        assertThatThrownBy(() -> run(MORAL, names("en|HarmVice|x", "en|harmvice|y")))
                .hasMessageContaining("an earlier row gives \"harmvice\" another name");
        assertThatThrownBy(() -> run(MORAL, DictionaryTable.of(MORAL))).hasMessageContaining("Category and New Name");
    }

    @Test
    void theScorerPointsHereWhereLanguagesShareNoCategory() {
        var texts = new MemoryTable(Columns.of(Column.text("text"), Column.text("language")))
                .add("safe", "en")
                .add("安全", "ja");
        List<Dictionary> both = List.of(MORAL, renamed(run(MORAL, names("|01 Harm Virtue|HarmVirtue"))));
        assertThat(both.stream()
                        .map(dictionary -> Run.of(CategoryScorer.OPERATION)
                                .with(TextSettings.TEXTS, texts)
                                .with(TextSettings.TEXT_COLUMN, "text")
                                .with(TextSettings.LANGUAGE_COLUMN, "language")
                                .with(DictionaryTable.INPUT, DictionaryTable.of(dictionary))
                                .execute()
                                .warnings()
                                .toString()
                                .contains("Category Matcher")))
                .containsExactly(true, false);
    }

    @Test
    void theTwoMoralFoundationsDictionariesShareTenCategories() {
        Dictionary first = Typed.read(PublicData.file("lexicons/liwc-format/moral_foundations_dictionary.dic"));
        Dictionary second = Typed.read(PublicData.file("lexicons/liwc-format/mfd2.0.dic"));
        var other = new Dictionary(second.entries().stream()
                .map(entry -> entry.in(new Language("en")))
                .toList());
        assertThat(newNames(run(Typed.concatenated(first, other)).execute()))
                .hasSize(10)
                .contains("care.vice = HarmVice", "loyalty.virtue = IngroupVirtue", "sanctity.vice = PurityVice");
    }

    @Test
    void theOrderOfTheCategoriesDoesNotChangeTheirPartners() {
        var random = new Random(20);
        for (int round = 0; round < 20; round++) {
            List<String> rows = new ArrayList<>(IntStream.range(0, 30)
                    .mapToObj(i -> "topic_" + i + "|word" + i + "||nl")
                    .toList());
            Collections.shuffle(rows, random);
            IntStream.range(0, 30).forEach(i -> rows.add(0, "Topic" + i + "|word" + i + "||en"));
            Dictionary dictionary = Typed.table(rows.toArray(String[]::new));
            Table names = run(dictionary).execute().table(CategoryMatcher.SUGGESTED);
            assertThat(renamed(run(dictionary, names)).entries())
                    .hasSize(60)
                    .allMatch(entry ->
                            entry.category().toString().equals(entry.text().replace("word", "Topic")));
        }
    }
}
