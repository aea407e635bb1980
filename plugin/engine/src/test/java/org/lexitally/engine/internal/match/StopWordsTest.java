package org.lexitally.engine.internal.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.text.StopLists;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.StopWords;

class StopWordsTest {
    private static Scored counts(Dictionary dictionary, StopWords stopWords, String... languagesAndTexts) {
        var table = new MemoryTable(Scored.INPUT);
        for (int i = 0; i < languagesAndTexts.length; i += 2) {
            table.add(languagesAndTexts[i + 1], languagesAndTexts[i]);
        }
        return Scored.of(
                dictionary,
                table,
                new Scorer.Options(Scored.BY_COLUMN, Profile.STANDARD, Unit.COUNT, Selection.ALL, stopWords));
    }

    @Test
    void aTableWithNoColumnsOrWithNumbersForLanguagesIsRefused() {
        assertThatThrownBy(() -> StopWords.wordColumn(Columns.of())).hasMessageEndingWith("It has no columns.");
        assertThatThrownBy(() -> StopWords.wordColumn(Columns.of(Column.text("Word"), Column.integer("Language"))))
                .hasMessageContaining("does not hold strings");
    }

    @Test
    void aStopWordMatchesOnlyInAPhraseAndStaysInTheWordCount() {
        Dictionary dictionary = Typed.table("A|not good|-2", "A|good|3", "B|no*");
        assertThat(counts(dictionary, StopWords.parse("NOT"), "en", "not good, not now")
                        .get("WC", "A", "B", "Dic"))
                .containsExactly(4, -2, 1, 75);
    }

    @Test
    void aConditionStillSeesAStopWord() {
        Dictionary dictionary = Typed.dic("we\t1", "like\t(1)2/3");
        assertThat(counts(dictionary, StopWords.BUILT_IN, "en", "we like").get("A", "B", "C"))
                .containsExactly(0, 1, 0);
    }

    @Test
    void eachRowLosesTheBuiltInWordsOfItsLanguage() {
        Scored scored = counts(
                Typed.table("A|*"),
                StopWords.BUILT_IN,
                "en",
                "Die, isn’t it",
                "de",
                "Die Katze",
                "ro",
                "și şi pisica",
                "fr",
                "l'eau",
                "tr",
                "ACABA kedi",
                "ar",
                "مِنْ بيت",
                "zh",
                "我们");
        assertThat(scored.column("A")).containsOnly(1);
        assertThat(scored.warnings()).contains("There are no stop words for zh, so its texts keep all their words.");
    }

    @Test
    void thirtySixLanguagesHaveAList() {
        assertThat(Stream.of(Locale.getISOLanguages())
                        .flatMap(code -> Language.parse(code).stream())
                        .distinct()
                        .filter(language -> !List.of("nb", "nn").contains(language.code()))
                        .filter(language -> StopLists.folded(
                                                StopWords.BUILT_IN,
                                                language,
                                                new TextRules(language, false),
                                                warning -> {})
                                        .size()
                                > 30))
                .hasSize(36);
    }

    @Test
    void aTableGivesWordsForAllLanguagesOrForOne() {
        var table = new MemoryTable(Columns.of(Column.text("lang"), Column.text("mine")))
                .add(null, " rt ")
                .add("Dutch", "die")
                .add("en", "a lot")
                .add("en", null);
        Scored scored = counts(Typed.table("A|*"), StopWords.read(table), "en", "RT die a lot", "nl-BE", "RT die");
        assertThat(scored.column("A")).containsExactly(3, 0);
        assertThat(scored.warnings()).contains("1 stop word is not a single word, and drops nothing: \"a lot\".");
    }

    @Test
    void whatIsAmbiguousOrEmptyIsRefused() {
        assertThatThrownBy(() -> StopWords.read(new MemoryTable(Columns.of(Column.text("a"), Column.text("b")))))
                .hasMessageContaining("one named Word");
        assertThatThrownBy(() -> StopWords.read(new MemoryTable(Columns.of(Column.text("a"))).add(" ")))
                .hasMessageContaining("no word in its column \"a\"");
        var noLanguage = new Scorer.Options(
                new TextInput.Options("text", null, "", false),
                Profile.STANDARD,
                Unit.COUNT,
                Selection.ALL,
                StopWords.BUILT_IN);
        assertThatThrownBy(() -> new Scorer(Scored.INPUT, Typed.table("A|a"), noLanguage))
                .hasMessageContaining("depend on the language");
    }
}
