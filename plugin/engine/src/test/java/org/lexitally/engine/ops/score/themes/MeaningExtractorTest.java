package org.lexitally.engine.ops.score.themes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lexitally.engine.ops.Texts.assertNear;
import static org.lexitally.engine.ops.Texts.assertRefused;
import static org.lexitally.engine.ops.Texts.lines;
import static org.lexitally.engine.ops.Texts.numbers;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.DICTIONARY;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.LOADINGS;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.MIN_LOADING;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.MIN_PERCENT;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.ONLY_LANGUAGE;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.OPERATION;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.PAGE;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.SCORES;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.STOP_WORDS;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.THEMES;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.VARIANCE;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.WORDS;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.ops.Texts;
import org.lexitally.engine.ops.compare.groups.GroupComparison;
import org.lexitally.engine.ops.score.categories.CategoryScorer;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

class MeaningExtractorTest {
    private static final String[] DIARIES = {
        "The rent and the bills",
        "Rent, bills and the night",
        "Rent, bills, debt",
        "The rent, the rent and a debt",
        "Sleep at night",
        "Sleeping at NIGHT",
        "A bill, and sleep at night",
        "Rent, bills, debt, sleep and night",
        "It was 12",
        "Rent and bills and debt",
        "The night",
        "Rent, debt and sleep",
        "Bills and debt",
        "I sleep",
        "Rent, bills and debt"
    };

    private static Run diaries(MemoryTable texts) {
        return Texts.run(OPERATION, texts).with(THEMES, 2);
    }

    private static Run diaries() {
        return diaries(Texts.in("en", DIARIES));
    }

    /** Texts in which each topic's words come together, among words that come by chance. */
    private static MemoryTable simulated(long seed, int texts, int topics) {
        var random = new Random(seed);
        var table = Texts.in("en");
        for (int i = 0; i < texts; i++) {
            var text = new StringBuilder("it is the");
            for (int topic = 0; topic < 8; topic++) {
                double chance = topic >= topics ? 0.15 : random.nextInt(3) == 0 ? 0.7 : 0.05;
                for (int word = 0; word < 5; word++) {
                    text.append(random.nextDouble() < chance ? " t" + topic + "w" + word : "");
                }
            }
            table.add(text.toString(), "en");
        }
        return table;
    }

    /** psych 2.6.1, {@code principal(x, 2, rotate = "varimax")} on the five words' presence, coded by eye. */
    @Test
    void fifteenTextsGiveWhatPsychGives() {
        Run.Result result = diaries().execute();
        assertThat(result.warnings()).isEmpty();
        assertThat(lines(result.table(LOADINGS), "Theme", "Word", "Texts", "Forms"))
                .hasSize(10)
                .startsWith("Theme 1|night|6|night", "Theme 1|sleep|6|sleep sleeping", "Theme 1|bills|8|bills bill");
        assertNear(
                numbers(result.table(LOADINGS), "Loading"),
                0.93291808915,
                0.62489535792,
                0.01851268325,
                -0.40580788967,
                -0.58102933563,
                0.89226402926,
                0.74129365768,
                0.53244652945,
                0.02370100965,
                -0.26030049180);
        assertThat(numbers(result.table(SCORES), "Theme 1")[0]).isCloseTo(-0.3752836510, within(1e-9));
        assertThat(numbers(result.table(SCORES), "Theme 2")[8]).isCloseTo(-1.5147140260, within(1e-9));
        assertThat(lines(result.table(SCORES), "WC", "Note").get(8)).isEqualTo("3|None of the analysed words");
        assertThat(numbers(result.table(VARIANCE), "Rotated Percent")[1]).isCloseTo(33.94937551, within(1e-7));
    }

    @Test
    void negativeLoadingsGetACategoryOfTheirOwn() {
        assertThat(lines(diaries().with(MIN_LOADING, 0.55).execute().table(DICTIONARY), "Category", "Entry"))
                .containsExactly(
                        "Theme 1|night",
                        "Theme 1|sleep",
                        "Theme 1|sleeping",
                        "Theme 1 negative|debt",
                        "Theme 2|bills",
                        "Theme 2|bill",
                        "Theme 2|rent");
        assertThat(diaries().with(MIN_LOADING, 0.9).execute().warnings())
                .singleElement()
                .asString()
                .startsWith("The dictionary lacks 1 theme (\"Theme 2\")");
    }

    @Test
    void aStarInAWordIsNoWildcardInTheDictionary() {
        String[] texts =
                Stream.of(DIARIES).map(text -> text.replace("debt", "d*bt")).toArray(String[]::new);
        Table dictionary =
                diaries(Texts.in("en", texts)).with(MIN_LOADING, 0.55).execute().table(DICTIONARY);
        Table scores = score(Texts.in("en", "d*bt", "doubt"), dictionary).table(CategoryScorer.SCORES);
        assertThat(numbers(scores, "Theme 1 negative")).containsExactly(1, 0);
    }

    private static Run.Result score(Table texts, Table dictionary) {
        return Texts.run(CategoryScorer.OPERATION, texts)
                .with(DictionaryTable.INPUT, dictionary)
                .with(ScoringSettings.UNIT, Unit.ANY)
                .execute();
    }

    /** With a category for each word, the scorer finds it in all the texts that the loadings report. */
    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "fr", "it", "pt", "ar"})
    void theScorerFindsEachWordOfRealTweets(String language) throws IOException {
        Table texts = PsychPrincipalTest.texts("ground-truth/umsab/" + language + ".csv.gz", language);
        Run.Result result = Texts.run(OPERATION, texts)
                .with(THEMES, 1)
                .with(MIN_LOADING, 0.0)
                .execute();
        List<Row> words = result.table(LOADINGS).rows();
        Map<String, String> categories = new HashMap<>();
        for (Row word : words) {
            Stream.of(word.trimmed(4).split(" ")).forEach(form -> categories.put(Entry.literal(form), word.id()));
        }
        var dictionary =
                new MemoryTable(Columns.of(Column.text("Category"), Column.text("Entry"), Column.text("Overlap")));
        lines(result.table(DICTIONARY), "Entry")
                .forEach(entry -> dictionary.add(categories.get(entry), entry, "category"));
        Table scores = score(texts, dictionary).table(CategoryScorer.SCORES);
        assertThat(words).hasSizeGreaterThan(30);
        for (Row word : words) {
            // An entry also matches inside a hashtag, and after an Arabic particle.
            assertThat(Arrays.stream(numbers(scores, word.id()))
                            .filter(any -> any == 1)
                            .count())
                    .as(word.text(1))
                    .isGreaterThanOrEqualTo((long) word.number(3));
        }
    }

    @Test
    void anOwnStopWordGoesInAllItsForms() {
        Table loadings = diaries()
                .with(STOP_WORDS, StopWords.parse("Bill").table())
                .execute()
                .table(LOADINGS);
        assertThat(lines(loadings, "Word")).containsOnly("rent", "debt", "sleep", "night");
    }

    @Test
    void aMessyTableGivesTheSameLoadings() {
        var messy = Texts.in("en");
        List<String> labels = List.of("en", " EN ", "English", "en-GB");
        for (int i = DIARIES.length - 1; i >= 0; i--) {
            messy.add(" " + DIARIES[i].toUpperCase(Locale.ROOT), labels.get(i % 4));
        }
        messy.add(null, null);
        messy.add("NA", "en");
        messy.add("...", "en");
        messy.add("Rent at night", "NA");
        Run.Result result = diaries(messy).execute();
        assertNear(
                numbers(result.table(LOADINGS), "Loading"),
                numbers(diaries().execute().table(LOADINGS), "Loading"));
        assertThat(result.warnings())
                .containsExactly("Left out of the themes, and without scores: 3 texts without words, 1 text with an"
                        + " empty or unknown language.");
        assertThat(Arrays.copyOfRange(numbers(result.table(SCORES), "Theme 1"), 15, 19))
                .containsOnly(Double.NaN);
    }

    @Test
    void severalLanguagesAreRefusedUntilOneIsChosen() {
        var mixed = Texts.in("en", DIARIES);
        mixed.add("De huur is te hoog", "nl");
        assertRefused(ONLY_LANGUAGE, () -> diaries(mixed).execute()).contains("several languages (\"en\", \"nl\")");
        assertRefused(
                        ONLY_LANGUAGE,
                        () -> diaries(mixed).with(ONLY_LANGUAGE, "de").execute())
                .contains("No text is in de");
        Table scores = diaries(mixed).with(ONLY_LANGUAGE, "English").execute().table(SCORES);
        assertThat(numbers(scores, "Theme 1")[0]).isCloseTo(-0.3752836510, within(1e-9));
        assertThat(lines(scores, "Theme 1", "Note").get(15)).isEqualTo("|Another language");
    }

    @ParameterizedTest
    @CsvSource({"12, Het is niet wat ik van een huis wil", "200, Het is niet wat ik van een huis wil", "12, 我们的房租太贵了"})
    void foreignTextsThatWouldMakeAThemeAreNoticed(int count, String foreign) {
        MemoryTable texts = simulated(1, 300, 2);
        IntStream.range(0, count).forEach(i -> texts.add(foreign, "en"));
        assertRefused(
                        TextSettings.LANGUAGE_COLUMN,
                        () -> Texts.run(OPERATION, texts)
                                .with(TextSettings.LANGUAGE, "en")
                                .execute())
                .contains(count + " of " + (300 + count) + " texts seem not to be in the language \"en\"");
        assertThat(Texts.run(OPERATION, texts).execute(LOADINGS).warnings())
                .singleElement()
                .asString()
                .endsWith("Check the column of languages.");
    }

    @Test
    void plantedTopicsAreFoundAndTheirScoresAreStandardAndUncorrelated() {
        for (int seed = 0; seed < 10; seed++) {
            int topics = 2 + seed % 5;
            Run.Result result = Texts.run(OPERATION, simulated(seed, 400, topics))
                    .with(MIN_LOADING, 0.4)
                    .execute();
            List<String> entries = lines(result.table(DICTIONARY), "Category", "Entry");
            assertThat(entries).hasSize(5 * topics);
            assertThat(entries.stream()
                            .map(entry -> entry.replaceAll("w\\d", ""))
                            .distinct())
                    .hasSize(topics);
            double[] first = numbers(result.table(SCORES), "Theme 1");
            double[] second = numbers(result.table(SCORES), "Theme 2");
            assertNear(
                    new double[] {
                        Moments.of(first).mean(),
                        Moments.of(first).sd(),
                        IntStream.range(0, 400)
                                .mapToDouble(i -> first[i] * second[i])
                                .sum()
                    },
                    0,
                    1,
                    0);
        }
    }

    @Test
    void unrelatedWordsSeldomGiveATheme() {
        int refused = 0;
        for (int seed = 0; seed < 100; seed++) {
            try {
                Texts.run(OPERATION, simulated(seed, 200, 0)).execute(VARIANCE);
            } catch (InputException refusal) {
                assertThat(refusal).hasMessageStartingWith("Parallel analysis finds no theme");
                refused++;
            }
        }
        assertThat(refused).isGreaterThanOrEqualTo(95);
    }

    @Test
    void groupComparisonTakesTheScoresAndTellsTheirMethod() {
        var texts = new MemoryTable(Texts.COLUMNS.plus(Columns.of(Column.text("group"), Column.number("age"))));
        for (int i = 0; i < DIARIES.length; i++) {
            texts.add(DIARIES[i], "en", i % 2 == 0 ? "a" : "b", 20.0 + i * i);
        }
        Run.Result result = Run.of(GroupComparison.OPERATION)
                .with(GroupComparison.SCORES, diaries(texts).execute().table(SCORES))
                .with(GroupComparison.GROUP, "group")
                .execute();
        assertThat(lines(result.table(GroupComparison.EFFECTS), "Variable"))
                .contains("Theme 1", "Theme 2")
                .doesNotContain("age");
        assertThat(result.fact(Methods.PARAGRAPH).orElseThrow())
                .contains("the meaning extraction method (Chung & Pennebaker, 2008)", "the number of themes was 2");
    }

    @Test
    void settingsThatCannotWorkAreRefused() {
        assertRefused(THEMES, () -> diaries().with(THEMES, 6).execute()).contains("at most 5 themes");
        assertRefused(THEMES, () -> diaries().with(THEMES, -1).execute()).contains("from 0 to 200");
        assertRefused(WORDS, () -> diaries().with(WORDS, 1001).execute()).contains("from 0 to 1,000");
        assertRefused(WORDS, () -> diaries().with(WORDS, 2).execute()).contains("at least 3 words");
        assertRefused(MIN_LOADING, () -> diaries().with(MIN_LOADING, 30.0).execute())
                .contains("from 0 to 1.");
        assertRefused(MIN_PERCENT, () -> diaries().with(MIN_PERCENT, 50.0).execute())
                .contains("at least 8 texts");
        assertRefused(
                        TextSettings.TEXT_COLUMN,
                        () -> diaries(Texts.in("en", "Rent")).execute())
                .contains("has 1 text");
        assertRefused(
                        TextSettings.LANGUAGE,
                        () -> diaries().with(TextSettings.LANGUAGE_COLUMN, "").execute())
                .contains("Say which one");
    }

    @Test
    void theViewNamesEachThemesWords() {
        assertThat(diaries().execute(PAGE).text(PAGE))
                .contains("night 0.93, sleep 0.62, debt -0.58, rent -0.41", "<figure>", "set by the authors");
    }
}
