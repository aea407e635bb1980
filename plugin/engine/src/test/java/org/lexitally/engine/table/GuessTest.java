package org.lexitally.engine.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.table.Column.integer;
import static org.lexitally.engine.table.Column.text;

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

    @Test
    void withoutTellingNamesTheTextIsTheLastStringColumnAndNothingElseIsGuessed() {
        Columns columns = Columns.of(text("a"), text("b"), integer("c"));
        assertThat(Guess.text(columns)).contains("b");
        assertThat(Guess.language(columns)).isEmpty();
        assertThat(Guess.target(columns)).isEmpty();
    }
}
