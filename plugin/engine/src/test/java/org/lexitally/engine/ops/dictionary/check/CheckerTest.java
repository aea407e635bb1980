package org.lexitally.engine.ops.dictionary.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.TextSettings;

class CheckerTest {
    private static Run.Result check(Dictionary dictionary, Profile profile, String... corpus) {
        var texts = new MemoryTable(Columns.of(Column.text("language"), Column.text("text")));
        Stream.of(corpus).forEach(row -> texts.add((Object[]) row.split(": ", 2)));
        Run run = Run.of(Checker.OPERATION)
                .with(DictionaryTable.INPUT, DictionaryTable.of(dictionary))
                .with(TextSettings.PROFILE, profile)
                .with(Checker.UNMATCHED_WORDS, 2);
        return (corpus.length == 0 ? run : run.with(Checker.CORPUS, texts)).execute();
    }

    private static List<String> cells(Table table, String... columns) {
        List<String> rows = new ArrayList<>();
        table.read(row -> rows.add(Stream.of(columns)
                .map(name -> row.trimmed(table.columns().find(name).orElseThrow()))
                .collect(Collectors.joining("|"))));
        return rows;
    }

    private static List<String> findings(Dictionary dictionary, Profile profile) {
        return cells(check(dictionary, profile).table(Checker.FINDINGS), "Severity", "Finding", "Category", "Entry");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            a|Café / a|café                  => warning|duplicate|a|Café
            a|meh|-1 / a|meh|1               => error|conflicting weights|a|meh
            a|glow / a|glow* / b|glowing     => note|shadowed|a|glow
            a|happi* / a|happ*               => note|shadowed|a|happi*
            a|sea salt / a|sea salt*         => note|shadowed|a|sea salt
            a|Stop. Go                       => error|never matches|a|Stop. Go
            a|colou?r                        => warning|unlikely to match|a|colou?r
            a|cafÃ©                          => warning|unlikely to match|a|cafÃ©
            a|glad/cheerful                  => warning|unlikely to match|a|glad/cheerful
            a|froh (adj.)                    => warning|unlikely to match|a|froh (adj.)
            a|#NAME?                         => warning|unlikely to match|a|#NAME?
            a|froh||German / a|heiter        => warning|missing language|a|heiter
            a|x / b|                         => warning|empty category|b|
            a|war* / a|love* / a|#*          => warning|short stem|a|war*
            a|x||en / b|y||en / a|z||nl      => warning|missing category|b|
            """)
    void eachFaultIsFoundOnce(String rows, String finding) {
        assertThat(findings(Typed.table(rows.split(" / ")), Profile.STANDARD)).containsExactly(finding);
    }

    @Test
    void aSoundDictionaryHasNoFindings() {
        Dictionary sound = Typed.table(
                "a|",
                "a > b|glow*",
                "a > b|glowing|2",
                "c|glow",
                "c|:*",
                "c|f\\*\\*k",
                "c|Dr. Who",
                "c|organi[?]e",
                "c|喜欢*",
                "c|👍",
                "c|not * good");
        assertThat(findings(sound, Profile.STANDARD)).isEmpty();
        assertThat(findings(Typed.table("a|x||pt", "b|y||pt", "a|z||pt-BR"), Profile.STANDARD))
                .isEmpty();
    }

    @Test
    void aLongListOpensWithASummary() {
        Dictionary dictionary = Typed.table(
                Stream.concat(Stream.of("a|Stop. Go"), IntStream.range(0, 100).mapToObj(i -> "a|word" + i))
                        .toArray(String[]::new));
        Table findings = check(dictionary, Profile.STANDARD, "en: word7").table(Checker.FINDINGS);
        assertThat(cells(findings, "Severity", "Finding", "Entry"))
                .hasSize(2 + 1 + 100)
                .startsWith("summary|summary|", "summary|summary|", "error|never matches|Stop. Go");
        assertThat(cells(findings, "Detail")).startsWith("1 error: never matches", "100 notes: never occurs");
    }

    @Test
    void theProfileDecidesWhichEntryIsShadowed() {
        Dictionary dictionary = Typed.dic("thank*\t1", "thanksgiving\t2", "other\t3");
        assertThat(findings(dictionary, Profile.STANDARD)).containsExactly("note|shadowed in LIWC2015|B|thanksgiving");
        assertThat(findings(dictionary, Profile.LIWC2015)).containsExactly("error|always shadowed|B|thanksgiving");
    }

    @Test
    void aConditionOnAnEmptyCategoryNeverHolds() {
        assertThat(findings(Typed.dic("like\t(3)1", "other\t2"), Profile.STANDARD))
                .containsExactly("error|never matches|A|like", "warning|empty category|C|");
    }

    @Test
    void aCorpusAddsCoverageAndWhatIsLeft() {
        Dictionary dictionary =
                Typed.table("a > b|war*||en", "a > b|cold war||en", "a|peace||en", "a|vrede||nl", "a > b|strijd||nl");
        Run.Result report =
                check(dictionary, Profile.STANDARD, "English: The warm war, the Warm day", "en-GB: the cold war ends");
        assertThat(cells(report.table(Checker.FINDINGS), "Finding", "Entry"))
                .containsExactly("short stem|war*", "never occurs|peace");
        assertThat(cells(report.table(Checker.FINDINGS), "Detail").get(0)).endsWith("it fits \"war\", \"warm\".");
        assertThat(cells(
                        report.table(Checker.COUNTS),
                        "Language",
                        "Category",
                        "Entries",
                        "Wildcards",
                        "Phrases",
                        "Found",
                        "Coverage"))
                .containsExactly(
                        "en||3|1|1|2|50.0",
                        "en|a|3|1|1|2|",
                        "en|a > b|2|1|1|2|",
                        "nl||2|0|0||",
                        "nl|a|2|0|0||",
                        "nl|a > b|1|0|0||");
        assertThat(cells(report.table(Checker.UNMATCHED), "Language", "Word", "Count"))
                .containsExactly("en|the|2.0", "en|day|1.0", "en-GB|ends|1.0", "en-GB|the|1.0");
    }
}
