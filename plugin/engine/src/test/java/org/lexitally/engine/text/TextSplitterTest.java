package org.lexitally.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.lexitally.engine.text.TextSplitter.Sentence;
import org.lexitally.engine.text.TextSplitter.Word;

class TextSplitterTest {
    private final TextSplitter splitter = new TextSplitter(new Language("es"));

    @Test
    void wordsHaveBothFormsTheirOffsetsAndTheirSentence() {
        assertThat(splitter.words("... Hola. ¿Qué TAL?"))
                .containsExactly(
                        new Word("Hola", "hola", 4, 8, 1),
                        new Word("Qué", "qué", 11, 14, 2),
                        new Word("TAL", "tal", 15, 18, 2));
    }

    @Test
    void sentencesKeepTheirPunctuationAndLoseTheSpacesAround() {
        assertThat(splitter.sentences(" Hola. ¿Qué tal? "))
                .containsExactly(new Sentence("Hola.", 1, 6), new Sentence("¿Qué tal?", 7, 16));
        assertThat(splitter.sentences(" \n")).isEmpty();
        assertThat(splitter.sentences("?!")).containsExactly(new Sentence("?!", 0, 2));
    }

    @Test
    void aLongTextIsReadWholeAfterAnotherWasLeftUnfinished() {
        splitter.read("uno dos tres");
        splitter.nextWord();
        assertThat(splitter.words("Muy bien. ".repeat(3000)))
                .hasSize(6000)
                .last()
                .isEqualTo(new Word("bien", "bien", 29_994, 29_998, 3000));
        assertThat(splitter.words("")).isEmpty();
    }
}
