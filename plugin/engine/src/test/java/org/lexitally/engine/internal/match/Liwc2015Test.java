package org.lexitally.engine.internal.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

/** The profile against the output of the real LIWC2015, and against small texts that can be counted by eye. */
class Liwc2015Test {
    private static final double ROUNDING = 0.005 + 1e-9;
    private static final Dictionary NO_MATCH = Typed.table("A|qqqq");

    private static final List<String> COLUMNS = ScoreColumns.fixedNames(Profile.LIWC2015).stream()
            .filter(name -> !name.equals("Dic"))
            .toList();

    private static Scored scored(Dictionary dictionary, Unit unit, String... texts) {
        var table = new MemoryTable(Scored.INPUT);
        Stream.of(texts).forEach(text -> table.add(text, "en"));
        return Scored.of(
                dictionary, table, new Scorer.Options(Scored.BY_COLUMN, Profile.LIWC2015, unit, Selection.ALL));
    }

    static List<Map<String, String>> rows(InputStream file, Charset charset) throws IOException {
        List<Map<String, String>> rows = new ArrayList<>();
        try (var csv = CsvReader.builder().ofNamedCsvRecord(new InputStreamReader(file, charset))) {
            csv.forEach(row -> rows.add(row.getFieldsAsMap()));
        }
        return rows;
    }

    /** WPS and the percentages are compared as the counts behind them, so that a wrong WC is not counted again in each. */
    private static long count(String column, double value, double words) {
        return Math.round(column.equals("WC") ? value : column.equals("WPS") ? words / value : value * words / 100);
    }

    @Test
    void tweetsGiveTheSameCounts() throws IOException {
        List<Map<String, String>> tweets = rows(
                        new GZIPInputStream(Files.newInputStream(
                                PublicData.file("ground-truth/liwc2015/clinton_trump_tweets_liwc2015.csv.gz"))),
                        StandardCharsets.ISO_8859_1)
                .stream()
                .filter(row -> row.get("text").matches("(?s)(?!.*(http|pic\\.twitter))\\p{ASCII}*"))
                .toList();
        assertThat(tweets).hasSize(2717);
        Scored scored = scored(
                NO_MATCH,
                Unit.PERCENT,
                tweets.stream().map(row -> row.get("text")).toArray(String[]::new));
        double[] words = scored.column("WC");
        Map<String, Double> least = Map.of("WC", 98.0, "WPS", 97.0, "Sixltr", 98.0);
        for (String column : COLUMNS) {
            double[] ours = scored.column(column);
            long same = IntStream.range(0, ours.length)
                    .filter(i -> count(column, ours[i], words[i])
                            == count(
                                    column,
                                    Double.parseDouble(tweets.get(i).get(column)),
                                    Double.parseDouble(tweets.get(i).get("WC"))))
                    .count();
            assertThat(Math.round(1000.0 * same / ours.length) / 10.0)
                    .as(column)
                    .isGreaterThanOrEqualTo(least.getOrDefault(column, 99.0));
        }
    }

    @Test
    void twoAddressesGiveTheSameValues() throws IOException {
        for (Map<String, String> row : rows(
                Files.newInputStream(PublicData.file("ground-truth/liwc2015/LIWC2015_Results_Washington.csv")),
                StandardCharsets.ISO_8859_1)) {
            Scored scored = scored(
                    NO_MATCH,
                    Unit.PERCENT,
                    Files.readString(PublicData.file("ground-truth/liwc2015/" + row.get("Filename"))));
            // This is not the copy that LIWC read, and the first address has one hyphen fewer in it.
            for (String column : COLUMNS.stream()
                    .filter(name -> !name.matches("Dash|AllPunc"))
                    .toList()) {
                assertThat(scored.get(column)[0])
                        .as(column)
                        .isCloseTo(Double.parseDouble(row.get(column)), within(ROUNDING));
            }
            assertThat(row.keySet().stream().filter(scored.names()::contains))
                    .isEqualTo(scored.names().stream()
                            .filter(name -> !name.equals("A"))
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
                A well-known man            | 4 | 1
                O'Neil doesn’t pay 1,200.50 | 6 | 1
                Mrs. Lee came at 7 p.m. Go! | 8 | 2
                The U.S. and U.K. agree     | 6 | 2
                It ended.Then we left       | 5 | 1
                see http://a.org/b @my_name | 7 | 1
                salt &amp; pepper :D        | 4 | 1
                """)
    void wordsAndSentences(String text, int words, int sentences) {
        assertThat(scored(NO_MATCH, Unit.COUNT, text).get("WC", "WPS"))
                .containsExactly(words, (double) words / sentences);
    }

    @Test
    void anEntryWithAWildcardBeatsTheExactOnesUnderIt() {
        assertThat(scored(Typed.dic("thank*\t1", "thanksgiving\t2"), Unit.COUNT, "Thanksgiving")
                        .get("A", "B"))
                .containsExactly(1, 0);
    }

    @Test
    void aMatchOfSeveralWordsIsOneWord() {
        assertThat(scored(Typed.dic("ice cream\t1"), Unit.PERCENT, "ice cream melts")
                        .get("WC", "WPS", "Sixltr", "Dic", "A"))
                .containsExactly(2, 2, 50, 50, 50);
        assertThat(scored(Typed.dic("x-ray\t1", "ma'a*\t2", "isn't*\t3"), Unit.PERCENT, "Ma'am, isn't x-ray x-rays")
                        .get("WC", "A", "B", "C", "Dash"))
                .containsExactly(5, 20, 20, 20, 40);
    }

    @Test
    void aMatchedEmoticonIsAWordAndNoPunctuation() {
        Dictionary faces = Typed.dic(":)\t1", "👍\t2");
        assertThat(scored(faces, Unit.PERCENT, "so :) good :( 👍").get("WC", "A", "B", "Dic", "Colon", "Parenth"))
                .containsExactly(4, 25, 25, 50, 25, 25);
        assertThat(scored(faces, Unit.PERCENT, ":)").get("WC", "WPS", "A", "AllPunc"))
                .containsExactly(1, 1, 100, 0);
    }
}
