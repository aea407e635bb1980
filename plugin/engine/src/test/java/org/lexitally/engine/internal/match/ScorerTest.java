package org.lexitally.engine.internal.match;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lexitally.engine.Typed.concatenated;
import static org.lexitally.engine.Typed.dic;
import static org.lexitally.engine.Typed.table;
import static org.lexitally.engine.internal.match.Scored.byLanguage;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.TextSettings;

/** Columns, languages, missing values and errors. */
class ScorerTest {
    private static final Dictionary JOY = table("joy|happy||en", "joy|feliz||pt");

    private static Scorer.Options options(TextInput.Options text, Selection selection) {
        return new Scorer.Options(text, Profile.STANDARD, Unit.COUNT, selection);
    }

    private static List<String> categories(Dictionary dictionary, Selection selection) {
        return Scored.of(dictionary, new MemoryTable(Scored.INPUT), options(Scored.BY_COLUMN, selection))
                .categories();
    }

    @Test
    void aDictionaryOfOnlyCategoriesGetsAWarning() {
        var empty = new Dictionary(Typed.table("joy|", "sad|sob").entries().subList(0, 1));

        assertThat(Scored.counts(empty, "glad").warnings())
                .anyMatch(warning -> warning.contains("only categories and no entries"));
    }

    @Test
    void columnsComeInDictionaryOrderBetweenTheDescriptorsAndThePunctuation() {
        assertThat(String.join(
                        " ",
                        Scored.counts(table("z > b|x", "a|y", "z > a2|w"), "x").names()))
                .isEqualTo("WC WPS BigWords Dic z b a a2 AllPunc Period Comma QMark Exclam Apostro OtherP Emoji");
    }

    @Test
    void namesThatWouldClashBecomePaths() {
        assertThat(categories(table("care > vice|x", "fair > Vice|y", "time > period|z", "Comma|w"), Selection.ALL))
                .containsExactly("care", "care > vice", "fair", "fair > Vice", "time", "time > period", "Comma (#1)");
    }

    @Test
    void aColumnThatTheInputHasGetsAnotherName() {
        Columns input = Columns.of(Column.text("text"), Column.number("WC"));
        var text = new TextInput.Options("text", null, "", false);
        assertThat(new Scorer(input, table("text|x"), options(text, Selection.ALL))
                        .columns()
                        .names())
                .startsWith("WC (text)", "WPS", "BigWords", "Dic", "text (text)");
    }

    @Test
    void categoriesCanBeLeavesOrPicked() {
        Dictionary dictionary = table("affect > sad|sob", "affect > joy|grin", "work|job");
        assertThat(categories(dictionary, Selection.LEAVES)).containsExactly("sad", "joy", "work");
        assertThat(categories(dictionary, Selection.of(List.of("WORK", "affect>sad"))))
                .containsExactly("sad", "work");
        assertThatThrownBy(() -> categories(dictionary, Selection.of(List.of("afect"))))
                .hasMessageContaining("Did you mean \"affect\"?");
    }

    @Test
    void pickingCategoriesChangesNoScore() {
        var texts = new MemoryTable(Scored.INPUT).add("hot dog", "en");
        Scored scored =
                Scored.of(dic("hot dog\t1", "dog\t2"), texts, options(Scored.BY_COLUMN, Selection.of(List.of("B"))));
        assertThat(scored.get("B", "Dic")).containsExactly(0, 100);
    }

    @Test
    void aTextWithNoWordsKeepsItsRowAndHasMissingPercentages() {
        Scored scored = Scored.percent(table("A|x"), "?!");
        assertThat(scored.get("WC", "WPS", "BigWords", "Dic", "A", "QMark"))
                .containsExactly(0, NaN, NaN, NaN, NaN, NaN);
        assertThat(scored.warnings()).containsExactly("1 row has no words, so WPS and the percentages are missing.");
    }

    @Test
    void everySpellingOfALanguageFindsItsDictionary() {
        for (String label : List.of("pt-BR", "pt_br", "PT", "por", "Portuguese", "Português", " portugues ")) {
            assertThat(byLanguage(JOY, label, "feliz feliz happy").get("joy"))
                    .as(label)
                    .containsExactly(2);
        }
    }

    @Test
    void whatCannotBeKnownIsMissingAndCounted() {
        Scored scored =
                byLanguage(JOY, "en", "happy", "de", "froh", "de", "gut", "Englsh", "happy", null, "happy", "en", null);
        assertThat(scored.column("joy")).containsExactly(1, NaN, NaN, NaN, NaN, NaN);
        assertThat(scored.column("WC")).containsExactly(1, NaN, NaN, NaN, NaN, NaN);
        assertThat(String.join("\n", scored.warnings()))
                .contains(
                        "2 rows have a language with no dictionary (\"de\")",
                        "1 row has an unknown language (\"Englsh\")",
                        "1 row has no language",
                        "1 row has no text");
    }

    @Test
    void aCategoryThatALanguageLacksIsMissingButAnEmptyOneIsZero() {
        Dictionary dictionary = table("joy|happy||en", "fear|scared||en", "anger|||en", "JOY|feliz||pt", "anger|||pt");
        Scored scored = byLanguage(dictionary, "pt", "feliz");
        assertThat(scored.get("joy", "fear", "anger")).containsExactly(1, NaN, 0);
        assertThat(scored.warnings()).singleElement().asString().contains("\"pt\" lacks 1 category", "\"fear\"");
    }

    @Test
    void variantsOfALanguageKeepTheirOwnEntries() {
        Scored scored = byLanguage(
                table("A|trem||pt-BR", "A|comboio||pt-PT"),
                "pt-BR",
                "trem trem comboio",
                "pt-PT",
                "trem trem comboio",
                "pt",
                "trem");
        assertThat(scored.column("A")).containsExactly(2, 1, NaN);
        assertThat(scored.warnings()).singleElement().asString().contains("several of the dictionary's fit");
    }

    @Test
    void aVariantAddsToItsLanguageUnlessItIsAnotherTranslation() {
        assertThat(byLanguage(table("A|bom||pt", "A|legal||pt-BR"), "pt-BR", "bom legal", "pt", "bom legal")
                        .column("A"))
                .containsExactly(2, 1);
        assertThat(byLanguage(table("A|bom||pt|one", "B|mau||pt|one", "A|legal||pt-BR|two"), "pt-BR", "bom legal mau")
                        .get("A", "B"))
                .containsExactly(1, 1);
    }

    @Test
    void twoTranslationsDoNotMixInAParentCategory() {
        Dictionary dictionary =
                table("affect|sentir||pt|one", "affect > sad|triste||pt|one", "affect > joy|legal||pt-BR|two");
        assertThat(byLanguage(dictionary, "pt-BR", "sentir triste legal").get("affect", "sad", "joy"))
                .containsExactly(1, NaN, 1);
    }

    @Test
    void aLanguageThatOnlyEntriesForAllServeIsReported() {
        assertThat(byLanguage(table("A|:)", "A|good||en"), "de", "gut").warnings())
                .singleElement()
                .asString()
                .contains("no dictionary of its own (\"de\")");
    }

    @Test
    void filesInSeveralLanguagesGiveOneSetOfColumns() {
        Scored scored = byLanguage(
                concatenated(
                        dic("english", new Language("en"), "%\n1 joy\n%\nhappy 1"),
                        dic("dutch", new Language("nl"), "%\n7 Joy\n%\nblij 7")),
                "en",
                "happy blij",
                "nl",
                "blij blij");
        assertThat(scored.categories()).containsExactly("joy");
        assertThat(scored.column("joy")).containsExactly(1, 2);
    }

    @Test
    void dictionariesForOneLanguageScoreSideBySide() {
        Scored scored = Scored.counts(
                table("pos|very good|||one|dictionary", "pos|good|3||two|dictionary", "neg|bad|||two|dictionary"),
                "very good");
        assertThat(scored.categories()).containsExactly("one > pos", "two > pos", "neg");
        assertThat(scored.get("one > pos", "two > pos", "Dic")).containsExactly(1, 3, 100);
    }

    @Test
    void aDictionaryForAllLanguagesLeavesTheOthersLinedUp() {
        Scored scored =
                byLanguage(table("pos|good||en|a", "pos|goed||nl|b", "pos|:)|||faces"), "en", "good", "nl", "goed :)");
        assertThat(scored.categories()).containsExactly("pos", "faces > pos");
        assertThat(scored.column("pos")).containsExactly(1, 1);
        assertThat(scored.column("faces > pos")).containsExactly(0, 1);
    }

    @Test
    void aDictionaryWithNoLanguageOnSeveralLanguagesIsReported() {
        assertThat(byLanguage(table("neg|die"), "en", "they die", "de", "die Frau")
                        .warnings())
                .singleElement()
                .asString()
                .contains("no language", "2 languages");
        assertThat(byLanguage(table("neg|die"), "en", "they die", "English", "die")
                        .warnings())
                .isEmpty();
    }

    @Test
    void aLanguageWithFarLowerCoverageIsReported() {
        assertThat(byLanguage(JOY, "en", "happy day ".repeat(20), "pt", "happy day ".repeat(20))
                        .warnings())
                .singleElement()
                .asString()
                .startsWith("The dictionary matches 0.0% of the words for \"pt\" and 50.0% for the other languages.");
    }

    @Test
    void theOnlyLanguageOfADictionaryNeedsNoSetting() {
        assertThat(Scored.counts(table("A|me||pt"), "dá-me").get("WC", "A")).containsExactly(2, 1);
    }

    @Test
    void aLanguageSettingThatCannotWorkIsAnError() {
        assertThatThrownBy(() -> Scored.counts(JOY, "happy")).hasMessageContaining("\"en\", \"pt\"");
        assertThatThrownBy(() -> Scored.of(JOY, Unit.COUNT, "de", "froh")).hasMessageContaining("no entries for de");
        assertThatThrownBy(() -> Scored.of(JOY, Unit.COUNT, "Englsh", "x"))
                .hasMessageContaining("Did you mean \"english\"?");
    }

    @Test
    void aWrongColumnFailsBeforeAnyRowIsRead() {
        Columns input =
                Columns.of(Column.text("text"), Column.number("age"), new Column("Document", ColumnType.DOCUMENT));
        for (List<String> mistake : List.of(
                List.of("txet", "Did you mean \"text\"?"),
                List.of("age", "does not hold strings"),
                List.of("Document", "Document Data Extractor"))) {
            var options = options(new TextInput.Options(mistake.get(0), null, "", false), Selection.ALL);
            assertThatThrownBy(() -> Scorer.check(input, options))
                    .hasMessageContaining(mistake.get(1))
                    .isInstanceOfSatisfying(
                            InputException.class, e -> assertThat(e.argument()).contains(TextSettings.TEXT_COLUMN));
        }
    }
}
