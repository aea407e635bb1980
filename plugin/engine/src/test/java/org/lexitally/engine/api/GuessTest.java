package org.lexitally.engine.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.text;

import java.util.List;
import org.junit.jupiter.api.Test;

class GuessTest {

    @Test
    void namesDecideTheRoles() {
        Columns columns = Columns.of(integer("id"), text("Doc_ID"), text("Tweet"), text("Lang"), text("author"));
        assertThat(Guess.text(columns)).contains("Tweet");
        assertThat(Guess.target(columns)).contains("Doc_ID");
        assertThat(Guess.rater(columns)).contains("Lang");
        assertThat(Guess.group(columns)).contains("Lang");
    }

    @Test
    void aTranslationGoesBeforeItsOriginalAndHasItsOwnLanguage() {
        Columns columns = Columns.of(text("language"), text("text"), text("Translated Text"), text("Translated Into"));
        assertThat(Guess.text(columns)).contains("Translated Text");
        assertThat(Guess.languageOf("Translated Text", columns)).contains("Translated Into");
        assertThat(Guess.languageOf("text", columns)).contains("language");
        assertThat(Guess.rater(columns)).contains("language");
    }

    private static Columns detect(Columns input, String source) {
        return input.plus(DetectedLanguage.columns(input, source));
    }

    private static Columns asCsv(Columns columns) {
        return new Columns(columns.names().stream().map(Column::text).toList());
    }

    @Test
    void aDetectedLanguageGoesBeforeTheOneThatTheTableCameWith() {
        Columns renamed = detect(Columns.of(text("language"), text("q1")), "q1");
        assertThat(Guess.textCandidates(renamed)).containsExactly("q1");
        assertThat(Guess.languageCandidates("q1", renamed)).containsExactly("language (#1)");
        assertThat(Guess.languageCandidates("q1", asCsv(renamed))).containsExactly("language (#1)");
        assertThat(Guess.rater(renamed)).contains("language");
        Columns inOtherCase = detect(Columns.of(text("Language"), text("q1")), "q1");
        assertThat(Guess.languageCandidates("q1", inOtherCase)).containsExactly("language");
        assertThat(Guess.languageCandidates("q1", asCsv(inOtherCase))).containsExactly("language");
    }

    @Test
    void aColumnThatAJoinRenamedIsNotTakenForADetectedLanguage() {
        Columns joined = Columns.of(text("text"), text("language"), text("language (#1)"));
        assertThat(Guess.languageCandidates("text", joined)).containsExactly("language");
    }

    @Test
    void eachTextHasItsOwnDetectedLanguageAndWhereThatIsNotKnownThereIsDoubt() {
        Columns twice = detect(detect(Columns.of(text("q1"), text("q2")), "q1"), "q2");
        assertThat(Guess.languageCandidates("q1", twice)).containsExactly("language");
        assertThat(Guess.languageCandidates("q2", twice)).containsExactly("language (#1)");
        assertThat(Guess.languageCandidates("q1", asCsv(twice))).containsExactly("language", "language (#1)");
        Columns ofOther = detect(Columns.of(text("lang"), text("q1"), text("q2")), "q1");
        assertThat(Guess.languageCandidates("q2", ofOther)).containsExactly("language", "lang");
    }

    @Test
    void withoutTellingNamesTheTextIsTheLastStringColumnAndNothingElseIsGuessed() {
        Columns columns = Columns.of(text("a"), text("b"), integer("c"));
        assertThat(Guess.text(columns)).contains("b");
        assertThat(Guess.language(columns)).isEmpty();
        assertThat(Guess.target(columns)).isEmpty();
    }

    @Test
    void ofSeveralTranslationsTheLastIsTaken() {
        Columns once = Columns.of(text("text")).plus(Translation.columns(Columns.of(text("text")), "text"));
        Columns twice = once.plus(Translation.columns(once, "Translated Text"));
        Columns fromFile = new Columns(twice.names().stream().map(Column::text).toList());
        for (Columns columns : List.of(twice, fromFile)) {
            assertThat(Guess.text(columns)).contains("Translated Text (#1)");
            assertThat(Guess.languageOf("Translated Text (#1)", columns)).contains("Translated Into (#1)");
        }
    }

    @Test
    void proseGoesBeforeLabelsWhateverTheyAreCalled() {
        var survey = new MemoryTable(Columns.of(text("q1"), text("response"), text("agreement"), text("consent")));
        for (int row = 0; row < 8; row++) {
            survey.add("It took me " + row + " days to feel at home", "yes", "neither agree nor disagree", "no");
        }
        assertThat(Guess.textCandidates(Content.of(survey))).containsExactly("q1");
        assertThat(Guess.textCandidates(Columns.of(text("text_long"), text("text_short"), text("consent"))))
                .containsExactly("text_long", "text_short");
    }

    @Test
    void theLanguageThatTikaParserReadsFromAFilesPropertiesIsNotTaken() {
        Columns parsed = Columns.of(text("Filepath"), text("Language"), text("Content"));

        assertThat(Guess.languageCandidates("Content", parsed)).isEmpty();
        assertThat(Guess.languageCandidates("Content", parsed.plus(Columns.of(text("lang")))))
                .containsExactly("lang");
    }
}
