package org.lexitally.engine.internal.scoretable;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.internal.scoretable.Scorings.result;
import static org.lexitally.engine.internal.scoretable.Scorings.score;
import static org.lexitally.engine.internal.scoretable.Scorings.sentiment;
import static org.lexitally.engine.internal.scoretable.Scorings.table;
import static org.lexitally.engine.ops.compare.Tables.NA;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.assertRefused;
import static org.lexitally.engine.ops.compare.Tables.cells;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.texts;
import static org.lexitally.engine.scoring.TableSettings.BY;
import static org.lexitally.engine.scoring.TableSettings.MIN_WORDS;
import static org.lexitally.engine.text.TextSettings.LANGUAGE;
import static org.lexitally.engine.text.TextSettings.TEXT_COLUMN;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.ops.score.categories.CategoryScorer;
import org.lexitally.engine.ops.score.sentiment.SentimentMethod;
import org.lexitally.engine.ops.score.sentiment.SentimentScore;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.Unit;

class PoolingTest {
    private static final List<String> WHO = List.of("who");

    private static MemoryTable turns(String... texts) {
        MemoryTable table = table("who,language,text");
        Stream.of(texts).forEach(text -> table.add("Ann", "en", text));
        return table;
    }

    @Test
    void percentagesComeFromThePooledWordsAndNoPhraseOrSentenceRunsOn() {
        MemoryTable pooled = result(
                score(turns("good", "it went well", "done, we think. Yes")).with(BY, WHO));
        assertThat(pooled.columns().names()).startsWith("who", "Texts", "WC");
        assertNear(cells(pooled, 0, "Texts", "WC", "WPS", "positive", "we", "Comma"), 0, 3, 8, 2, 25, 12.5, 12.5);
    }

    @Test
    void theMeanAndAnyAreThoseOfAllMatches() {
        MemoryTable turns = turns("good good good", "well done", "no");
        assertNear(
                cells(result(score(turns).with(BY, WHO).with(ScoringSettings.UNIT, Unit.MEAN)), 0, "positive", "we"),
                0,
                2.25,
                NA);
        assertNear(
                cells(result(score(turns).with(BY, WHO).with(ScoringSettings.UNIT, Unit.ANY)), 0, "positive", "we"),
                0,
                1,
                0);
    }

    @Test
    void sentimentIsDividedOrBoundedAfterPoolingAndNoNegationRunsOn() {
        Run run = sentiment(turns("it is not", "good", "good and bad. So it is", ""))
                .with(BY, WHO);
        assertNear(cells(result(run), 0, "Sentiment", "Positive", "Negative", "Matches", "Words"), 0, 3, 4, 1, 3, 10);
        assertNear(numbers(result(run.with(SentimentScorer.SCORE, SentimentScore.PER_WORD)), "Sentiment"), 1e-15, 0.3);
        assertNear(
                numbers(result(run.with(SentimentScorer.SCORE, SentimentScore.BOUNDED)), "Sentiment"),
                1e-15,
                3 / Math.sqrt(24));
        run.with(SentimentScorer.SCORE, SentimentScore.SUM).with(SentimentScorer.BY_SENTENCE, true);
        assertNear(numbers(result(run), "Sentiment"), 0, 3.0 / 4);
    }

    /** A word weighs 1 more than its valence: 3 for good, 2 for bad, and 1 for each of the other three. */
    @Test
    void vaderBoundsThePooledSumAndGivesSharesOfThePooledWeight() {
        Run run = sentiment(turns("good", "it is too bad", ""))
                .with(BY, WHO)
                .with(SentimentScorer.METHOD, SentimentMethod.VADER);
        assertNear(cells(result(run), 0, "Sentiment", "Positive", "Negative"), 1e-15, 0.25, 3.0 / 8, 2.0 / 8);
    }

    @Test
    void groupsComeInOrderUnderTheirFirstSpellingAndNoRowIsLost() {
        MemoryTable turns = table("who,text")
                .add("Zed", "a b")
                .add(null, "c")
                .add("Ann", "d")
                .add(" zed", "e")
                .add(" ", "f");
        Run.Result run = score(turns)
                .with(LANGUAGE, "en")
                .with(TEXT_COLUMN, "text")
                .with(BY, WHO)
                .execute();
        assertThat(texts(run.table(CategoryScorer.SCORES), "who")).containsExactly("Zed", null, "Ann");
        assertNear(numbers(run.table(CategoryScorer.SCORES), "WC"), 0, 3, 2, 1);
        assertThat(String.join("\n", run.warnings()))
                .contains("differ only in case", "2 rows have no value in \"who\"");
    }

    @ParameterizedTest
    @EnumSource(Unit.class)
    void aCategoryThatOneLanguageLacksIsMissingAndUnscoredTextsAreNotCounted(Unit unit) {
        MemoryTable turns = turns("we are good", null)
                .add("Ann", "nl", "heel goed")
                .add("Ann", "fr", "très bien")
                .add("Bo", "fr", "oui");
        Run.Result run =
                score(turns).with(BY, WHO).with(ScoringSettings.UNIT, unit).execute();
        assertNear(cells(run.table(CategoryScorer.SCORES), 0, "Texts", "WC", "Dic", "we"), 0, 2, 5, 60, NA);
        assertNear(cells(run.table(CategoryScorer.SCORES), 1, "Texts", "WC"), 0, 0, NA);
        assertThat(String.join("\n", run.warnings()))
                .contains("2 texts could not be scored", "1 cell has no text", "lacks 1 category");
    }

    @Test
    void belowTheMinimumPercentagesAreMissingAndCountsStay() {
        MemoryTable turns = turns("we are good", "so good", "?");
        Run.Result run = score(turns)
                .with(MIN_WORDS, 3)
                .with(ScoringSettings.UNIT, Unit.COUNT)
                .execute();
        assertNear(
                cells(run.table(CategoryScorer.SCORES), 1, "WC", "WPS", "Dic", "positive", "AllPunc"),
                0,
                2,
                2,
                NA,
                2,
                NA);
        assertThat(run.warnings()).containsExactly("2 rows have fewer than 3 words, so the percentages are missing.");
        assertThat(run.fact("methods").orElseThrow()).endsWith("; minimum of words: 3");
        assertThat(score(turns).execute().fact("methods").orElseThrow()).doesNotContain("minimum");
        assertNear(numbers(result(score(turns).with(MIN_WORDS, 5).with(BY, WHO)), "we"), 0, 20);

        MemoryTable signed = result(sentiment(turns).with(MIN_WORDS, 3));
        assertNear(cells(signed, 1, "Sentiment", "Positive", "Matches", "Words"), 0, NA, NA, 1, 2);
        assertThat(texts(signed, "Sentiment Label")).containsExactly("positive", null, null);
    }

    @Test
    void slipsAreRefused() {
        assertRefused(BY, () -> score(turns("good")).with(BY, List.of("text")).execute())
                .contains("holds the texts");
        assertRefused(BY, () -> score(turns("good")).with(BY, List.of("whoo")).execute())
                .contains("\"who\"");
        assertRefused(MIN_WORDS, () -> score(turns("good")).with(MIN_WORDS, -1).execute());
    }

    /** The weights are no binary fractions, so another order of adding would show. */
    @Test
    void pooledCountsAreTheSumsOfTheRowsCountsOnAnyNumberOfThreads() {
        var random = new Random(17);
        List<String> words = List.of("good", "bad", "well", "done", "not", "so.", "we");
        MemoryTable turns = table("who,language,text");
        for (int i = 0; i < 20_000; i++) {
            turns.add(
                    "s" + i % 7,
                    "en",
                    random.ints(random.nextInt(20), 0, words.size())
                            .mapToObj(words::get)
                            .collect(Collectors.joining(" ")));
        }
        MemoryTable weights = table("Category,Entry,Language,Weight")
                .add("x", "good", "en", "0.1")
                .add("x", "well done", "en", "-0.7");
        Map<String, Run> runs =
                Map.of("x", score(turns).with(ScoringSettings.UNIT, Unit.COUNT), "Sentiment", sentiment(turns));
        ExecutorService threads = Executors.newFixedThreadPool(3);
        try {
            runs.forEach((column, run) -> {
                double[] each = numbers(result(run.with(DictionaryTable.INPUT, weights)), column);
                double[] sums = new double[7];
                IntStream.range(0, each.length).forEach(row -> sums[row % 7] += each[row]);
                assertNear(numbers(result(run.with(BY, WHO)), column), 0, sums);
                assertNear(numbers(result(run.with(new Workers(4, threads))), column), 0, sums);
            });
        } finally {
            threads.shutdownNow();
        }
    }

    /** The reference splits at spaces. Only letters are left in the texts, so that its words are the scorer's. */
    @Test
    void annoMiGivesTheCountsThatAreAddedUpApartFromTheScorer() throws IOException {
        MemoryTable turns = table("session,who,text");
        Map<String, double[]> expected = new LinkedHashMap<>();
        var file = PublicData.file("transcripts/annomi.csv.gz");
        try (var csv = CsvReader.builder()
                .ofNamedCsvRecord(new TextFile("annomi.csv.gz", () -> Files.newInputStream(file), UTF_8).reader())) {
            for (var row : csv) {
                String text = row.getField("utterance_text")
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^a-z]+", " ")
                        .strip();
                turns.add(row.getField("transcript_id"), row.getField("interlocutor"), text);
                double[] sums = expected.computeIfAbsent(
                        row.getField("transcript_id") + row.getField("interlocutor"), group -> new double[3]);
                sums[0]++;
                for (String word : text.split(" ", -1)) {
                    sums[1] += word.isEmpty() ? 0 : 1;
                    sums[2] += word.equals("we") ? 1 : 0;
                }
            }
        }
        MemoryTable pooled = result(score(turns).with(LANGUAGE, "en").with(BY, List.of("session", "who")));
        assertThat(pooled.rows()).hasSize(266);
        int row = 0;
        for (double[] sums : expected.values()) {
            assertNear(cells(pooled, row++, "Texts", "WC", "we"), 1e-12, sums[0], sums[1], 100 * sums[2] / sums[1]);
        }
    }
}
