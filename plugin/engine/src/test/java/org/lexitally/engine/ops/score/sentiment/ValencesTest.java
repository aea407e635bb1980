package org.lexitally.engine.ops.score.sentiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;

class ValencesTest {
    private static final Polarity AS_GIVEN = Polarity.of(Settings.DEFAULTS);
    private static final Dictionary SCALE = Sentiments.weights("joy|8.5", "the|5", "table|5.9", "dull|4", "war|2");

    private static List<String> read(Dictionary dictionary, Polarity polarity) {
        return Valences.of(dictionary, polarity, warning -> {}).entries().stream()
                .map(entry -> entry.text() + " " + entry.weight())
                .toList();
    }

    @Test
    void polesAreFoundByNameAndTheirSubcategoriesCountOnce() {
        Dictionary dictionary = Typed.table(
                "affect > Posemo|joy",
                "affect > negemo|war",
                "affect > negemo > anger|war",
                "affect > negemo > sad|sob|-2",
                "negate|not");

        assertThat(read(dictionary, AS_GIVEN)).containsExactly("joy 1.0", "war -1.0", "sob -2.0");
    }

    @Test
    void theBuiltInDictionaryWorksAsItIsInEveryLanguage() {
        var table = new MemoryTable(Sentiments.INPUT)
                .add("I am not happy", "en")
                .add("Ik ben niet blij", "nl")
                .add("Não estou feliz", "pt")
                .add("Nu sunt fericit", "ro")
                .add("Ich bin nicht glücklich", "de")
                .add("Je ne suis pas heureux", "fr");

        Sentiments result = Sentiments.of(
                BuiltinDictionary.load(2, BuiltinDictionary.tags(2)),
                Sentiments.byColumn(SentimentMethod.NEGATION),
                table,
                Workers.CALLER_ONLY);

        assertThat(result.sentiments()).containsOnly(-0.75);
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void otherPolesMustBeNamed() {
        Dictionary dictionary = Typed.table("virtue|fair", "vice|cruel", "other|table");

        assertThatThrownBy(() -> read(dictionary, AS_GIVEN))
                .hasMessageContaining("Name the positive and the negative one");
        assertThatThrownBy(() -> read(dictionary, new Polarity("virtu", "vice", null, 0)))
                .hasMessageContaining("Did you mean \"virtue\"?");
        assertThat(read(dictionary, new Polarity("Virtue", "vice", null, 0))).containsExactly("fair 1.0", "cruel -1.0");
    }

    @Test
    void signedWeightsNeedNoParticularCategories() {
        assertThat(read(Typed.table("joy|glad|2", "anger|mad|-3"), AS_GIVEN)).containsExactly("glad 2.0", "mad -3.0");
        assertThat(read(Typed.table("positive|good|3", "positive|not good|-2"), AS_GIVEN))
                .containsExactly("good 3.0", "not good -2.0");
    }

    @Test
    void aListOfUnknownPoleIsNotTakenAsPositiveInAPool() {
        Dictionary pool = Typed.table("score|glad|2||a", "score|mad|-2||a", "insults|fool|1||b");

        assertThatThrownBy(() -> read(pool, AS_GIVEN)).hasMessageStartingWith("\"b\" has 1 category (\"insults\")");
        assertThat(read(pool, new Polarity("", "insults", null, 0)))
                .containsExactly("glad 2.0", "mad -2.0", "fool -1.0");
    }

    @Test
    void aScaleThatIsNotCentredNeedsItsNeutralPoint() {
        assertThatThrownBy(() -> read(SCALE, AS_GIVEN))
                .hasMessageContaining("from 2 to 8.5, so its sum would only measure");
        assertThatThrownBy(() -> read(SCALE, new Polarity("", "", 0.5, 0)))
                .hasMessageContaining("0.5 cannot be neutral");
        assertThat(read(SCALE, new Polarity("", "", 5.0, 1))).containsExactly("joy 3.5", "dull -1.0", "war -3.0");
    }

    @Test
    void inAPoolOnlyTheScaleThatNeedsItIsMoved() {
        Dictionary pool = Typed.concatenated(SCALE, Typed.table("score|yay|2||b", "score|ugh|-2||b"));

        assertThat(read(pool, new Polarity("", "", 5.0, 3)))
                .containsExactly("joy 3.5", "war -3.0", "yay 2.0", "ugh -2.0");
    }

    @Test
    void ofSeveralScalesValenceIsTakenUnlessAnotherIsNamed() {
        Dictionary scales = Typed.table("Valence|joy|1", "Valence|war|0", "Arousal|joy|0.25", "Arousal|war|0.75");

        assertThat(read(scales, new Polarity("", "", 0.5, 0))).containsExactly("joy 0.5", "war -0.5");
        assertThat(read(scales, new Polarity("arousal", "", 0.5, 0))).containsExactly("joy -0.25", "war 0.25");
    }

    @Test
    void labMtAsItComesIsRefused() {
        var labMt = Rated.lexicons("labmt/labMT1.txt");
        assertThatThrownBy(() -> read(labMt, AS_GIVEN)).hasMessageContaining("5 for labMT");
    }
}
