package org.lexitally.engine.ops.score.sentiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;

class VaderTest {
    private static final Settings VADER = Sentiments.options("", SentimentMethod.VADER);

    /** Prints compound, pos and neg for each line of its input. */
    private static final String REFERENCE = """
            import sys
            sys.path.insert(0, sys.argv[1])
            from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer
            judge = SentimentIntensityAnalyzer()
            for line in sys.stdin.buffer:
                scores = judge.polarity_scores(line.decode('utf-8')[:-1])
                print(scores['compound'], scores['pos'], scores['neg'])
            """;

    private static final List<String> PIECES = List.of(
            ("good GOOD good! bad Bad BAD, love hate ok OK lol sob no No nor or not isn't isn’t ISN'T never so this without doubt"
                            + " least at very VERY slightly kind of sort just enough but BUT but, the shit bomb ass bus stop yeah right kiss death"
                            + " to die for beating broken heart :) :D :-( :P :* <3 ! ? ?? ... 😀 💔 good😀 😀good ☺️ 👍🏽 ÉTÉ été 12 a I \u00a0 \t"
                            + " (good) 'no' xn'tx :Þ")
                    .split(" "));

    @TempDir
    Path scratch;

    private static Dictionary withEmoji() {
        return Rated.lexicons("vader/vader_lexicon.txt", "vader/emoji_utf8_lexicon.txt");
    }

    /** The compounds are those of vaderSentiment at commit 44fc044. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            The soup was good. | 0.4404
            The soup was VERY GOOD!! | 0.7386
            The soup isn't good | -0.3412
            It is ok lol | 0.6124
            The view is nice but the bed is awful | -0.4767
            good good but good | 0.775
            no problem at all | 0.3089
            We were never so happy | 0.7702
            That gig was the bomb | 0.6124
            It was sort of a fun day | 0.4601
            the least helpful answer | -0.3252
            Why so sad??? | -0.6037
            Home again 😀 :D :* | 0.876
            """)
    void scoresAsTheReferenceDoes(String text, double compound) {
        assertThat(Sentiments.of(withEmoji(), VADER, text).sentiments()[0]).isCloseTo(compound, within(0.0001));
    }

    @Test
    void agreesWithTheReferenceOnEveryRatedTextAndOnRandomOnes() throws Exception {
        String folder = System.getenv("LEXITALLY_VADER");
        assumeTrue(folder != null, "LEXITALLY_VADER names no checkout of vaderSentiment");
        List<String> texts = new ArrayList<>();
        for (String set : List.of("tweets", "amazonReviewSnippets", "movieReviewSnippets")) {
            texts.addAll(Rated.read(set).texts());
        }
        var random = new Random(8);
        for (int i = 0; i < 20_000; i++) {
            texts.add(random.ints(random.nextInt(12), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(Collectors.joining(" ")));
        }
        Path input = Files.writeString(scratch.resolve("texts.txt"), String.join("\n", texts) + "\n");
        Process python = new ProcessBuilder("python3", "-B", "-c", REFERENCE, folder)
                .redirectInput(input.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> expected = python.inputReader().lines().toList();
        List<double[]> ours =
                Sentiments.of(withEmoji(), VADER, texts.toArray(String[]::new)).rows();

        assertThat(expected).hasSameSizeAs(texts);
        assertThat(IntStream.range(0, texts.size())
                        .filter(i -> !agree(expected.get(i).split(" ", -1), ours.get(i)))
                        .mapToObj(i -> texts.get(i) + ": " + expected.get(i) + " " + Arrays.toString(ours.get(i)))
                        .limit(10))
                .isEmpty();
    }

    /** The reference rounds its compound to four decimals, and its shares to three. */
    private static boolean agree(String[] expected, double[] ours) {
        return IntStream.range(0, 3)
                .allMatch(i -> Math.abs(Double.parseDouble(expected[i]) - ours[i]) < (i == 0 ? 0.000051 : 0.00051));
    }

    @Test
    void theLastOfRepeatedEntriesHoldsAndCapitalsNeverMatch() {
        Sentiments result =
                Sentiments.of(Sentiments.weights("meh|-3", "meh|1", "Wow|2", ":\\*|1"), VADER, "meh", "Wow", ":*");

        assertThat(result.sentiments()).containsExactly(0.25, 0, 0.25);
    }

    @Test
    void emojiWithoutTheirDescriptionsAreReported() {
        Sentiments result = Sentiments.of(Sentiments.weights("good|1", "bad|-1"), VADER, "good 😀😀");

        assertThat(result.warnings())
                .singleElement()
                .asString()
                .contains("2 emoji were not scored", "emoji_utf8_lexicon.txt");
    }

    @Test
    void rowsInAnotherLanguageAreMissing() {
        var table = new MemoryTable(Sentiments.INPUT)
                .add("a good one", "en-GB")
                .add("good", "nl")
                .add("good", null);

        Sentiments result = Sentiments.of(
                Sentiments.weights("good|1", "bad|-1"),
                Sentiments.byColumn(SentimentMethod.VADER),
                table,
                Workers.CALLER_ONLY);

        assertThat(result.sentiments()).containsExactly(0.25, Double.NaN, 0.25);
        assertThat(result.warnings())
                .singleElement()
                .asString()
                .startsWith("1 row has a language other than English (\"nl\")");
    }

    @Test
    void aScoreThatVaderDoesNotHaveIsRefused() {
        var sum = VADER.with(SentimentScorer.SCORE, SentimentScore.SUM);

        assertThatThrownBy(() -> Sentiments.of(Sentiments.weights("good|1"), sum, "good"))
                .hasMessageContaining("only the bounded score");
    }
}
