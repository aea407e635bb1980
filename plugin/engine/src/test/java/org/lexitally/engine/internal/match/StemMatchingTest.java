package org.lexitally.engine.internal.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.dictionary.Dictionary;

class StemMatchingTest {
    private static Dictionary stems(String... rows) {
        return Typed.read("a.csv", "Category,Entry,Language,Match,Overlap\n" + String.join("\n", rows));
    }

    /** The stems are those of SnowballC::wordStem, which knows Romanian only with cedillas. */
    @ParameterizedTest
    @CsvSource({
        "en, anxieti, Anxieties and anxiety but not anxious, 2",
        "de, tatig, Tätigkeiten sind tätig, 2",
        "nl, gespann, gespannen spanning, 1",
        "pt, inform, informação informar informal, 2",
        "ro, inform, informaţie informație, 2"
    })
    void aStemMatchesTheWordsThatHaveIt(String language, String stem, String text, int count) {
        assertThat(Scored.counts(stems("A," + stem + "," + language + ",stem"), text)
                        .get("A"))
                .containsExactly(count);
    }

    @Test
    void aWordBeatsItsStemAndStemsFormPhrases() {
        Dictionary dictionary =
                stems("A,run,en,stem,dictionary", "B,running,en,word,dictionary", "C,run late,en,stem,dictionary");
        assertThat(Scored.counts(dictionary, "running, runs, ran, running lately")
                        .get("A", "B", "C"))
                .containsExactly(1, 1, 1);
    }

    @Test
    void wholeWordsThatAreDeclaredAsStemsAreStemmed() {
        Dictionary dictionary =
                stems("A,happiness,en,stem", "A,cry,en,stem", "A,cries,en,stem", "B,feeling lonely,en,stem");
        assertThat(Scored.counts(dictionary, "happiness, happy, cry, cried, feels lonely")
                        .get("A", "B"))
                .containsExactly(4, 1);
    }

    /** The stem of "Wanderung" is "wander", whose stem is "wand". */
    @Test
    void aStemmersOutputIsNotCutAgainButAWholeWordInItMatchesItself() {
        Stream<String> ownStems = IntStream.range(0, 60).mapToObj(i -> "A,wort" + i + ",de,stem");
        Dictionary dictionary = stems(Stream.concat(ownStems, Stream.of("A,wander,de,stem", "B,Hoffnungen,de,stem"))
                .toArray(String[]::new));
        assertThat(Scored.counts(dictionary, "Wanderung Wand Hoffnungen").get("A", "B"))
                .containsExactly(1, 1);
    }

    @Test
    void stemsNeedALanguageWithAStemmer() {
        assertThatThrownBy(() -> Scored.counts(stems("A,run,,stem"), "runs")).hasMessageContaining("known language");
        assertThatThrownBy(() -> Scored.counts(stems("A,run,zh,stem"), "runs"))
                .hasMessageContaining("no stemmer for zh");
    }
}
