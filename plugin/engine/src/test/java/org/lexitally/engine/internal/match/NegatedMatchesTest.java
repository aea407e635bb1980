package org.lexitally.engine.internal.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.scoring.Negation;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

class NegatedMatchesTest {
    private static final Dictionary MOOD =
            Typed.table("joy|happy", "joy|good", "joy|heureux", "sad|not good", "sad|gloomy", "neg|not", "neg|pas");

    private static Scorer.Options options(Unit unit, Selection selection, Negation use) {
        return new Scorer.Options(Scored.BY_COLUMN, Profile.STANDARD, unit, selection).with(use, Cues.BUILT_IN);
    }

    private static Scored score(Dictionary dictionary, Unit unit, Negation use, String text, String language) {
        return Scored.of(
                dictionary, new MemoryTable(Scored.INPUT).add(text, language), options(unit, Selection.ALL, use));
    }

    @Test
    void aDroppedMatchCountsInNoCategoryButStaysInDic() {
        Scored scored = score(MOOD, Unit.PERCENT, Negation.DROP, "not happy, now happy", "en");

        assertThat(scored.categories()).containsExactly("joy", "sad", "neg");
        assertThat(scored.get("joy", "neg", "Dic")).containsExactly(25, 25, 75);
    }

    @Test
    void aPhraseWithTheNegatorSpendsItOnlyForItsOwnCategory() {
        Scored scored = score(MOOD, Unit.COUNT, Negation.SEPARATE, "not good gloomy", "en");

        assertThat(scored.categories())
                .containsExactly("joy", "sad", "neg", "joy (negated)", "sad (negated)", "neg (negated)");
        assertThat(scored.get("joy", "joy (negated)", "sad", "sad (negated)")).containsExactly(0, 1, 2, 0);
    }

    @Test
    void theSecondHalfOfANegatorIsNotNegated() {
        assertThat(score(MOOD, Unit.ANY, Negation.SEPARATE, "je ne suis pas heureux", "fr")
                        .get("neg", "neg (negated)", "joy (negated)"))
                .containsExactly(1, 0, 1);
    }

    @Test
    void anEntryWhoseConditionIsTheNegatorIsNotNegatedAgain() {
        Dictionary dictionary = Typed.dic("(did not) like*\t1", "like*\t2");

        assertThat(score(dictionary, Unit.COUNT, Negation.DROP, "I did not like it", "en")
                        .get("A", "B"))
                .containsExactly(1, 0);
    }

    @Test
    void onlyPickedCategoriesGetASecondColumn() {
        var table = new MemoryTable(Scored.INPUT).add("never gloomy", "en");

        Scored scored = Scored.of(MOOD, table, options(Unit.MEAN, Selection.of(List.of("sad")), Negation.SEPARATE));

        assertThat(scored.categories()).containsExactly("sad", "sad (negated)");
        assertThat(scored.get("sad", "sad (negated)")).containsExactly(Double.NaN, 1);
    }

    @Test
    void plainAndNegatedMatchesAddUpToAllMatches() {
        List<String> pieces =
                List.of("not no good happy gloomy very but , . never only ne pas heureux n' plus".split(" "));
        var random = new Random(5);
        var table = new MemoryTable(Scored.INPUT);
        for (int row = 0; row < 2000; row++) {
            table.add(
                    random.ints(random.nextInt(20), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .collect(Collectors.joining(" ")),
                    random.nextBoolean() ? "en" : "fr");
        }

        Scored all = Scored.of(MOOD, table, options(Unit.COUNT, Selection.ALL, Negation.COUNT));
        Scored split = Scored.of(MOOD, table, options(Unit.COUNT, Selection.ALL, Negation.SEPARATE));

        assertThat(split.column("Dic")).isEqualTo(all.column("Dic"));
        for (String category : all.categories()) {
            double[] plain = split.column(category);
            double[] negated = split.column(category + " (negated)");
            assertThat(IntStream.range(0, plain.length)
                            .mapToDouble(row -> plain[row] + negated[row])
                            .toArray())
                    .isEqualTo(all.column(category));
        }
    }
}
