package org.lexitally.engine.ops.score.sentiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;

/** What stands between a negator and its word, or between a word and the one that its entry needs. */
class NegatedContextTest {
    private static final Map<String, Dictionary> BUILT_IN = new HashMap<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            en | I don't like it                    | -0.75
            en | We never like them                 | -0.75
            en | She did not like the room          | -0.75
            en | He doesnt like tea                 | -0.75
            en | She won’t like this                | -0.75
            en | That was not kind                  | -0.75
            en | It isn't kind                      | -0.75
            en | You're not at all kind             | -0.75
            en | I wasn't like that                 | 0
            en | They are not like us               | 0
            en | It does not look like rain         | 0
            en | I don't think like you             | 0
            en | I did not. Like you said           | 0
            en | I-I don't-don't like it            | -0.75
            en | a no-no for good cooks             | 1
            en | no problem                         | 0
            en | not <b>good</b>                    | -0.75
            en | I can't be more happy              | 1
            en | We cannot possibly be any happier  | 1
            en | I couldn't be happy there          | -0.75
            fr | Ce n'est pas bien                  | -0.75
            fr | Je ne me sens pas du tout bien     | -0.75
            fr | Je ne vois pas bien                | 0
            de | Das hat mir nicht gefallen         | -0.75
            de | Es hat uns gar nicht gefallen      | -1.125
            de | Der Kurs ist nicht gefallen        | 0
            de | Ich könnte nicht glücklicher sein  | 1
            en | I no longer like it                | -0.75
            en | I would like it                    | 1
            en | I mean not like that               | 0
            en | <td>No</td><td>Good staff</td>     | 1
            en | not<br>good                        | -0.75
            de | <p>Gut</p><p>Nicht heute</p>       | 1
            de | Das hat mir auch nicht gefallen    | -0.75
            de | Das hat uns nie mehr gefallen      | -0.75
            de | Ich mache mir Sorgen               | -1
            de | Ich mache mir keine Sorgen         | 0.25
            nl | Geen zorgen                        | 0.25
            fr | Ce n'est pas le bien commun        | 0
            pt | Não estou nada bem                 | -0.75
            """)
    void theBuiltinDictionaryGives(String language, String text, double sentiment) {
        Dictionary dictionary = BUILT_IN.computeIfAbsent(language, tag -> BuiltinDictionary.load(2, List.of(tag)));
        assertThat(Sentiments.of(dictionary, Sentiments.options(language, SentimentMethod.NEGATION), text)
                        .sentiments())
                .containsExactly(sentiment);
    }

    @Test
    void aConditionOfSeveralWordsReachesPastANegatorUnlessAnotherHoldsIt() {
        Dictionary dictionary = Typed.read("a.csv", """
                Category,Entry,Weight,Condition
                score,care,4,preceded by: we all
                score,care,-1,preceded by: never
                """);
        assertThat(Sentiments.of(
                                dictionary,
                                Sentiments.options("en", SentimentMethod.NEGATION),
                                "we all care",
                                "we all do not care",
                                "they all don't care",
                                "we all never care")
                        .sentiments())
                .containsExactly(4, -3, 0, -1);
    }

    @Test
    void anEntryThatListsOnlyWordsOfDenialOwesItsWeightToThem() {
        Dictionary dictionary = Typed.read("a.csv", """
                Category,Entry,Weight,Condition
                score,calm,2,preceded by: so
                score,calm,-2,preceded by: not
                score,calm,-2,preceded by: less
                """);
        assertThat(Sentiments.of(dictionary, Sentiments.options("en", SentimentMethod.NEGATION), "not calm")
                        .sentiments())
                .containsExactly(-2);
    }

    @Test
    void anEmptyLineEndsAScopeAndOneLineEndDoesNot() {
        assertThat(Sentiments.of(
                                Sentiments.weights("good|4", "bad|-2"),
                                Sentiments.options("en", SentimentMethod.NEGATION),
                                "none\n\ngood",
                                "none\r\n \r\ngood",
                                "not\r\ngood",
                                "not<br />\r\ngood")
                        .sentiments())
                .containsExactly(4, 4, -3, -3);
    }

    @Test
    void aTextIsNotCutIntoSentencesInsideATag() {
        var options = Sentiments.options("en", SentimentMethod.NEGATION)
                .with(SentimentScorer.SCORE, SentimentScore.SUM)
                .with(SentimentScorer.BY_SENTENCE, true);
        assertThat(Sentiments.of(
                                Sentiments.weights("good|4", "bad|-2"),
                                options,
                                "<p>Good.</p><p class=\"a bad\">\"Bad.\"</p>")
                        .rows()
                        .get(0))
                .containsExactly(1, 2, 1, 2, 2);
    }
}
