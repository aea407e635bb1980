package org.lexitally.engine.ops.score.sentiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.lexitally.engine.ops.score.sentiment.Sentiments.weights;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvTable;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

class SentimentScorerTest {
    private static final Settings SUM = Sentiments.options("en", SentimentMethod.SUM);
    private static final Settings NEGATION = Sentiments.options("en", SentimentMethod.NEGATION);
    private static final Dictionary PLAIN = weights("good|4", "bad|-4", ":(|-1", "no|-1", "pretty|1", "kind|2");

    private static Table table(TextFile file) {
        return CsvTable.open(file, columns -> true, CsvTable.ShortRows.ARE_PADDED, warning -> {});
    }

    private static Settings with(SentimentScore score, boolean bySentence) {
        return SUM.with(SentimentScorer.SCORE, score)
                .with(SentimentScorer.ALPHA, 9.0)
                .with(SentimentScorer.BY_SENTENCE, bySentence);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            good | 4
            not good | -3
            not bad | 1
            very good | 6
            slightly bad | -2
            not very good | -2
            really not good | -4.5
            it would be good | 2
            is it good? it is bad. | -1
            good but bad | -2
            good. But bad | 0
            no good | -3
            no cake :( | -2
            pretty bad | -4.8
            pretty | 1
            kind of bad | -2
            not one two three four good | -3
            not one two three four five good | 4
            """)
    void cuesMultiplyTheWeight(String text, double expected) {
        assertThat(Sentiments.of(PLAIN, NEGATION, text).sentiments()[0]).isCloseTo(expected, within(1e-12));
    }

    @Test
    void theFactorsAreTheUsers() {
        var options = NEGATION.with(SentimentScorer.NEGATED_POSITIVE, -1.0)
                .with(SentimentScorer.NEGATED_NEGATIVE, 0.0)
                .with(SentimentScorer.MODAL_FACTOR, 0.0)
                .with(SentimentScorer.QUESTION_FACTOR, 0.25)
                .with(SentimentScorer.CONTRAST_FACTOR, 1.0);

        assertThat(Sentiments.of(PLAIN, options, "not good", "not bad", "if good", "good?", "good but bad")
                        .sentiments())
                .containsExactly(-4, 0, 0, 1, 0);
    }

    @Test
    void aPhraseBeatsItsWordsAndIsNotNegatedAgain() {
        Dictionary dictionary =
                weights("good|3", "not good|-2", "very good|4", "can't bear|-3", "awful|-3", "don't like|-2");
        String[] texts = {"not good", "very good", "I don't like this awful thing"};

        assertThat(Sentiments.of(dictionary, SUM, texts).sentiments()).containsExactly(-2, 4, -5);
        assertThat(Sentiments.of(dictionary, NEGATION, texts).sentiments()).containsExactly(-2, 4, -5);
    }

    @Test
    void stopWordsStillNegateAndStillMakePhrases() {
        Run run = Sentiments.run(weights("not good|-2", "nice|4", "not|-1"), NEGATION, "not good", "not nice", "not")
                .with(StopWords.INPUT, StopWords.parse("not").table());
        assertThat(Sentiments.of(run).sentiments()).containsExactly(-2, -3, 0);
    }

    @Test
    void pooledWeightsAddUpToOneMatchAndAPhraseOfOneBeatsTheWordsOfAnother() {
        Dictionary pool =
                Typed.table("score|good|3||a", "score|no fun|-3||a", "positive|good|1||b", "positive|fun|1||b");

        assertThat(Sentiments.of(pool, SUM, "good, no fun").rows().get(0)).containsExactly(1, 4, 3, 2, 3);
    }

    @Test
    void eachScoreHasItsFormula() {
        String text = "good good bad and so on";

        assertThat(Sentiments.of(PLAIN, with(SentimentScore.SUM, false), text)
                        .rows()
                        .get(0))
                .containsExactly(4, 8, 4, 3, 6);
        assertThat(Sentiments.of(PLAIN, with(SentimentScore.PER_MATCH, false), text)
                        .rows()
                        .get(0))
                .containsExactly(4 / 3.0, 8 / 3.0, 4 / 3.0, 3, 6);
        assertThat(Sentiments.of(PLAIN, with(SentimentScore.PER_WORD, false), text)
                        .sentiments())
                .containsExactly(4 / 6.0);
        assertThat(Sentiments.of(PLAIN, with(SentimentScore.BOUNDED, false), text)
                        .rows()
                        .get(0))
                .containsExactly(0.8, 8, 4, 3, 6);
    }

    @Test
    void sentencesAreAveragedAndAnEmoticonStaysWithItsSentence() {
        String text = "Good, Dr. Who!!! Rain... \"Good good.\" :( So";

        assertThat(Sentiments.of(PLAIN, with(SentimentScore.SUM, true), text).sentiments())
                .containsExactly((4 + 0 + 7 + 0) / 4.0);
        assertThat(Sentiments.of(PLAIN, with(SentimentScore.PER_MATCH, true), text)
                        .sentiments())
                .containsExactly((4 + 7 / 3.0) / 2);
        assertThat(Sentiments.of(PLAIN, with(SentimentScore.BOUNDED, true), "Good. Rain.", "")
                        .sentiments())
                .containsExactly(0.4, 0);
    }

    @Test
    void whatCannotBeKnownIsMissing() {
        Sentiments result =
                Sentiments.of(PLAIN, with(SentimentScore.PER_MATCH, false), null, "it rains", "good", "bad");

        assertThat(result.sentiments()).containsExactly(Double.NaN, Double.NaN, 4, -4);
        assertThat(result.labels()).containsExactly("null", "neutral", "positive", "negative");
        assertThat(result.warnings())
                .containsExactly(
                        "1 row has no text, so all scores are missing.", "1 row has no match, so the mean is missing.");
    }

    @Test
    void weightsThatCancelAreNeutralDespiteRounding() {
        Sentiments result = Sentiments.of(weights("a|0.1", "b|0.2", "c|-0.3"), SUM, "a b c");

        assertThat(result.sentiments()).containsExactly(0);
        assertThat(result.labels()).containsExactly("neutral");
    }

    @Test
    void anEmptyTableGivesNoRowsAndTakenNamesGiveWay() {
        assertThat(Sentiments.of(PLAIN, NEGATION).rows()).isEmpty();
        Columns input = Columns.of(Column.text("text"), Column.text("Sentiment"));
        Run.Result result = Sentiments.run(PLAIN, NEGATION)
                .with(TextSettings.TEXTS, new MemoryTable(input))
                .execute();
        assertThat(result.table(SentimentScorer.SCORES).columns().names())
                .startsWith("text", "Sentiment", "Sentiment (text)", "Positive");
    }

    @Test
    void aLanguageWithNoCuesIsMissingOrRefused() {
        var table = new MemoryTable(Sentiments.INPUT).add("not good", "en").add("inte good", "sv");
        var byColumn = Sentiments.byColumn(SentimentMethod.NEGATION);

        Sentiments result = Sentiments.of(PLAIN, byColumn, table, Workers.CALLER_ONLY);

        assertThat(result.sentiments()).containsExactly(-3, Double.NaN);
        assertThat(result.warnings())
                .anyMatch(warning -> warning.startsWith("1 row has a language with no cues (\"sv\")"));
        assertThatThrownBy(() -> Sentiments.of(PLAIN, Sentiments.options("sv", SentimentMethod.NEGATION), "good"))
                .hasMessageStartingWith("There are no cues for sv");
    }

    @Test
    void withNoLanguageEnglishIsAssumedUnlessTheTextsAreInAnother() {
        var unknown = Sentiments.options("", SentimentMethod.NEGATION);

        Sentiments result = Sentiments.of(PLAIN, unknown, "it is not good");

        assertThat(result.sentiments()).containsExactly(-3);
        assertThat(result.warnings()).isEmpty();
        assertThatThrownBy(() -> Sentiments.of(PLAIN, unknown, "Eu não gostei muito, mas foi bom no fim"))
                .hasMessageContaining("more like pt than English");
    }

    @Test
    void aTableReplacesTheCuesOfItsLanguages() {
        Table table = table(Typed.file(
                "cues.csv", "cue;role;language;before;after;factor\nnope;;English;1;0\nmega;Intensifier;en;;;2,5\n"));
        Cues cues = Cues.read(table);

        assertThat(Sentiments.of(Sentiments.run(PLAIN, NEGATION, "not good", "good nope", "nope good", "mega good")
                                .with(ScoringSettings.CUES, table))
                        .sentiments())
                .containsExactly(4, -3, 4, 10);
        assertThat(cues.of(new Language("nl")))
                .isEqualTo(Cues.BUILT_IN.of(new Language("nl")))
                .isNotEmpty();
    }

    @Test
    void theBuiltInCuesComeBackWholeFromTheirTable() {
        Cues copy = Cues.read(Cues.BUILT_IN.table());

        assertThat(Cues.BUILT_IN.languages())
                .hasSize(12)
                .allSatisfy(language -> assertThat(copy.of(language))
                        .containsExactlyInAnyOrderElementsOf(Set.copyOf(Cues.BUILT_IN.of(language))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Word/not | needs a column Cue
            Cue,Rolle/not,negator | Did you mean "Role"?
            Cue,Role/not,negater | Did you mean "negator"?
            Cue,After/not,2.5 | After is 2.5
            Cue,Factor/not,-1 | Factor is -1
            Cue,Language/not,Klingonish | is not a language
            Cue/ne … | may have one gap
            Cue,Role/not,negator/not,filler | stands twice
            Cue | has no cue
            """)
    void aFaultyTableOfCuesIsRefused(String lines, String message) {
        assertThatThrownBy(() -> Cues.read(table(Typed.file("cues.csv", lines.replace('/', '\n')))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aContrastLeavesTheSentencesOfEarlierPortionsAlone() {
        assertThat(Sentiments.of(PLAIN, NEGATION, "It is good. ".repeat(1000) + "good but bad")
                        .sentiments())
                .containsExactly(4000 + 2 - 4);
    }

    @Test
    void aTextWithNoPunctuationIsScoredWhereverItsPortionsAreCut() {
        assertThat(Sentiments.of(PLAIN, NEGATION, "not so good and bad and ".repeat(30_000))
                        .sentiments()[0])
                .isCloseTo(30_000 * (-2 - 4), within(1e-4));
    }

    /** No outside reference has these rules, so this checks what must hold of any: rows are independent of each other. */
    @ParameterizedTest
    @EnumSource(SentimentMethod.class)
    void noRowDependsOnItsNeighboursOrOnTheThreads(SentimentMethod method) {
        List<String> pieces =
                List.of("not no good bad very but , . ? if don't like :( never only kind of pretty é x".split(" "));
        Dictionary dictionary = Typed.concatenated(PLAIN, weights("don't like|-2", "good bad|1"));
        var random = new Random(3);
        List<String> texts = Stream.generate(() -> random.ints(random.nextInt(30), 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(Collectors.joining(" ")))
                .limit(8000)
                .toList();
        var backwards = new MemoryTable(Sentiments.INPUT);
        IntStream.range(0, texts.size()).forEach(i -> backwards.add(texts.get(texts.size() - 1 - i), null));
        var options = Sentiments.options("en", method);

        List<double[]> rows = Sentiments.of(
                        dictionary, options, backwards, new Workers(3, task -> new Thread(task).start()))
                .rows();
        Collections.reverse(rows);

        assertThat(rows.toArray())
                .isEqualTo(Sentiments.of(dictionary, options, texts.toArray(String[]::new))
                        .rows()
                        .toArray());
    }
}
