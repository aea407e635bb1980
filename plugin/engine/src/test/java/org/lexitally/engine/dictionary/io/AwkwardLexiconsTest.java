package org.lexitally.engine.dictionary.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.file.TextFile;

/** The expected counts were made in Python, and come with the files. A file that is refused is read by its advice. */
class AwkwardLexiconsTest {
    private static List<Entry> read(String name, String advice) {
        Path path = PublicData.file("lexicons/awkward/" + name);
        var file = new TextFile(name, () -> Files.newInputStream(path), StandardCharsets.UTF_8);
        Rows.Answered answered = Rows.followingAdvice(settings -> Rows.read(file, "", settings));
        assertThat(answered.advice()).isEqualTo(advice);
        return answered.dictionary().entries();
    }

    private static <K> Map<K, Long> count(List<Entry> entries, Function<Entry, K> key) {
        return entries.stream().collect(Collectors.groupingBy(key, Collectors.counting()));
    }

    private static String category(Entry entry) {
        return entry.category().toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            policy_agendas_english.lcd | ''                                 | 1387  | 28
            sentiment_ua.csv           | ''                                 | 5747  | 1
            EmotionLookupTable.txt     | ''                                 | 2546  | 1
            brysbaert.txt.gz           | WEIGHT_COLUMNS=Conc.M              | 39954 | 1
            wna_anger.txt              | SEPARATOR=space ENTRY_COLUMNS=2-   | 255   | 1
            """)
    void entriesAndCategories(String name, String advice, int entries, int categories) {
        List<Entry> read = read(name, advice);
        assertThat(read).hasSize(entries);
        assertThat(count(read, Entry::category)).hasSize(categories);
    }

    @Test
    void prefixesAndForms() {
        assertThat(read("policy_agendas_english.lcd", ""))
                .filteredOn(entry -> entry.text().endsWith("*"))
                .hasSize(734);
        assertThat(count(
                        read("sentiws_v1.8c_negative.txt", ""),
                        entry -> entry.text().toLowerCase(Locale.ROOT)))
                .hasSize(15_472);
        assertThat(Rows.of(new Dictionary(read("sentiws_v1.8c_positive.txt", ""))))
                .contains("score: Lieben 0.0985");
        assertThat(Rows.of(new Dictionary(read("danish.csv.gz", "WEIGHT_COLUMNS=5"))))
                .contains("score: ekstase 5.0", "score: ekstasernes 5.0");
    }

    @Test
    void weights() {
        assertThat(count(read("sentiment_ua.csv", ""), Entry::weight)).isEqualTo(Map.of(-1.0, 3864L, 1.0, 1883L));
        assertThat(count(
                        read("SentiLex-lem-PT02.txt.gz", "LAYOUT=wide"),
                        entry -> category(entry) + " " + entry.weight()))
                .containsAllEntriesOf(Map.of("POL:N0 -1.0", 4596L, "POL:N0 1.0", 1548L, "POL:N0 0.0", 860L));
        assertThat(count(
                        read("emoji_rank.csv", "LAYOUT=wide WEIGHT_COLUMNS=Negative,Neutral,Positive"),
                        Entry::category))
                .hasSize(3);
    }

    @Test
    void categories() {
        assertThat(count(read("FEEL.csv.gz", ""), AwkwardLexiconsTest::category))
                .isEqualTo(Map.of(
                        "positive",
                        8423L,
                        "negative",
                        5704L,
                        "joy",
                        521L,
                        "fear",
                        3199L,
                        "sadness",
                        2512L,
                        "anger",
                        2103L,
                        "surprise",
                        1182L,
                        "disgust",
                        2013L));
        assertThat(count(read("lm2018.xlsx", ""), AwkwardLexiconsTest::category))
                .hasSize(7)
                .containsEntry("Negative", 2355L);
        List<Entry> russian =
                read("rusentilex_2017.txt.gz", "COMMENT_SIGN=! ENTRY_COLUMNS=1 CATEGORY_COLUMNS=4 CATEGORY_LISTS=no");
        assertThat(russian).hasSize(16_057);
        assertThat(count(russian, AwkwardLexiconsTest::category))
                .containsAllEntriesOf(Map.of("neutral", 1745L, "positive/negative", 291L));
    }
}
