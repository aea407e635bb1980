package org.lexitally.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;

class LanguageGuessTest {
    private static final InputException NO_LANGUAGE = new InputException("Give it.", TextSettings.LANGUAGE);
    private static final Settings OPEN = Settings.DEFAULTS.with(TextSettings.TEXT_COLUMN, "text");

    private final List<String> doubts = new ArrayList<>();

    private Optional<String> guess(InputException mistake, Settings settings, int dutch, int english) {
        var texts = new MemoryTable(Columns.of(Column.text("text")));
        for (int row = 0; row < dutch + english; row++) {
            texts.add(
                    row < dutch
                            ? "Wij waren gisteren heel bang voor de storm."
                            : "We were very afraid of the storm yesterday.");
        }
        return LanguageGuess.answering(mistake, settings, texts, doubts::add).map(Language::tag);
    }

    @Test
    void textsInOneLanguageGiveItWithNoDoubt() {
        assertThat(guess(NO_LANGUAGE, OPEN, 3, 0)).contains("nl");
        assertThat(doubts).isEmpty();
    }

    @Test
    void aFewInAnotherLanguageRaiseADoubt() {
        assertThat(guess(NO_LANGUAGE, OPEN, 99, 1)).contains("nl");
        assertThat(doubts).singleElement().asString().contains("99 of the first 100 texts", "1 in another");
    }

    @Test
    void aMixOrAnEmptyTableGivesNone() {
        assertThat(guess(NO_LANGUAGE, OPEN, 19, 1)).isEmpty();
        assertThat(guess(NO_LANGUAGE, OPEN, 0, 0)).isEmpty();
    }

    @Test
    void oneClearTextDoesNotSpeakForManyUnclearOnes() {
        var texts = new MemoryTable(Columns.of(Column.text("text")))
                .add("We were very afraid of the storm yesterday.")
                .add("12")
                .add(":-)");

        assertThat(LanguageGuess.answering(NO_LANGUAGE, OPEN, texts, doubts::add))
                .isEmpty();
    }

    @Test
    void aGivenLanguageStaysAndOtherMistakesAreNotAnswered() {
        assertThat(guess(NO_LANGUAGE, OPEN.with(TextSettings.LANGUAGE, "Klingon"), 3, 0))
                .isEmpty();
        assertThat(guess(new InputException("Choose it.", TextSettings.TEXT_COLUMN), OPEN, 3, 0))
                .isEmpty();
    }
}
