package org.lexitally.engine.internal.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.Typed;

/** Which lines of a file become rows. */
class CsvRowsTest {
    private static final String MANY_ROWS = "7\tnothing to quote here\n".repeat(30_000);

    private static List<String> column(String file, String content, String name) {
        CsvTable table = CsvTable.open(
                Typed.file(file, content),
                columns -> columns.find(name).isPresent(),
                CsvTable.ShortRows.ARE_REFUSED,
                warning -> {
                    throw new AssertionError(warning);
                });
        int column = table.columns().find(name).orElseThrow();
        List<String> cells = new ArrayList<>();
        table.read(row -> cells.add(row.text(column)));
        return cells;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Dauer,Q2\nSekunden,\"Wie war\nes?\"\n\"{\"\"ImportId\"\":\"\"duration\"\"}\",\"{\"\"ImportId\"\":\"\"QID2\"\"}\"\n",
                "Dauer\tQ2\n{'ImportId': 'duration'}\t{'ImportId': 'QID2'}\n",
                "ResponseId,Q2\nResponse ID,How was it?\n",
                "V1,Q2\nResponseID,How was it?\n",
                "Respondent ID,Q2\n,Open-Ended Response\n"
            })
    void aSurveysFurtherHeaderRowsAreNoRespondents(String top) {
        String export = top + "1,fine\n2,dull\n".replace(',', top.contains("\t") ? '\t' : ',');
        assertThat(column("a.csv", export, "Q2")).containsExactly("fine", "dull");
        assertThat(column("a.csv", export + "\ufeff" + export, "Q2")).containsExactly("fine", "dull", "fine", "dull");
    }

    @Test
    void aRowThatResemblesTheHeaderStays() {
        assertThat(column("a.csv", ",post\n0,post\n1,card\n2,post\n", "post")).containsExactly("post", "card", "post");
        assertThat(column("a.csv", "id,post\npaid,post\nid,post\n", "id")).containsExactly("paid");
        assertThat(column("a.csv", "A,B\nA,A\nA,B\nB,B\n", "B")).containsExactly("A", "B", "B");
        assertThat(column("a.csv", "1,2\n3,3\n1,2\n", "2")).containsExactly("3", "2");
    }

    @Test
    void joinedFilesWithRowNamesLoseOnlyTheirHeaders() {
        String file = "\ufeff\"\",\"post\"\n\"1\",\"card\"\n";
        assertThat(column("a.csv", file + file, "post")).containsExactly("card", "card");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.txt", "a.csv"})
    void quotedSpeechInOneColumnIsText(String file) {
        assertThat(column(file, "text\n\"Stop,\" I said\n\"Why?\"\nno, never\n", "text"))
                .containsExactly("\"Stop,\" I said", "\"Why?\"", "no, never");
    }

    @Test
    void quoteMarksAroundSeveralLinesMakeOneTextOnlyInCsv() {
        String content = "text\nfirst\n\"we left\nand came back\"\n";
        assertThat(column("a.csv", content, "text")).containsExactly("first", "we left\nand came back");
        assertThatThrownBy(() -> column("a.txt", content, "text"))
                .hasMessageStartingWith("a.txt, line 3: a quote mark");
        assertThat(column("a.txt", content + "a 5\" nail\n", "text")).hasSize(4);
        assertThatThrownBy(() -> column("a.csv", content + "\"Oh\" no\n", "text"))
                .hasMessageStartingWith("a.csv, line 5: a cell opens");
    }

    @Test
    void oneLongQuotedTextStaysWhole() {
        String novel = "He said \"\"go\"\".\n".repeat(50_000);
        assertThat(column("a.csv", "text\n\"" + novel + "\"\nend\n", "text")).hasSize(2);
    }

    @Test
    void aLateFirstQuoteMarkIsReadAsAnEarlyOne() {
        assertThat(column("a.tsv", "id\ttext\n" + MANY_ROWS + "8\t\"we left\n9\tcame back\"\n", "text"))
                .hasSize(30_002)
                .endsWith("\"we left", "came back\"");
        assertThat(column("a.tsv", "id\ttext\n" + MANY_ROWS + "8\t\"we left\r\ncame back\"\n", "text"))
                .hasSize(30_001)
                .endsWith("we left\r\ncame back");
    }

    @Test
    void rowsThatALateStrayQuoteWouldMergeAreNamed() {
        String content = "id\ttext\n" + MANY_ROWS + "1\t\"Yes\"\n" + MANY_ROWS + "8\t\"we left\n9\tcame back\"\n";
        assertThatThrownBy(() -> column("a.tsv", content, "text")).hasMessageStartingWith("a.tsv, line 60003: a quote");
        assertThatThrownBy(() -> column("a.csv", "id|text\n8|\"we left\n9|came back\"\n", "text"))
                .hasMessageStartingWith("a.csv, line 2: a quote");
    }

    @Test
    void aQuotedLineBreakBetweenTabsIsPartOfItsText() {
        String content = "id\ttext\tn\n" + "1\ta\t2\n".repeat(40) + "2\t\"b\nc\"\t3\n";
        assertThat(column("a.tsv", content, "text")).hasSize(41).endsWith("b\nc");
    }

    @ParameterizedTest
    @ValueSource(strings = {"item%d", "\"item %d\""})
    void aHeaderMayHaveAnyLength(String name) {
        String names = IntStream.range(0, 40_000).mapToObj(name::formatted).collect(Collectors.joining(";"));
        assertThat(column("a.csv", names + ";text\n" + "1;".repeat(40_000) + "last\n", "text"))
                .containsExactly("last");
    }

    @Property(seed = "14", tries = 300)
    void oneColumnThatAProgramQuotedReadsBack(
            @ForAll @Size(min = 1, max = 5)
                    List<@StringLength(max = 5) @Chars({'a', ',', '"', '\n', '\t'}) String> drawn) {
        List<String> texts = drawn.stream().map(text -> text + "z").toList();
        String content = texts.stream()
                .map(text -> text.matches("(?s).*[,\"\n].*") ? '"' + text.replace("\"", "\"\"") + '"' : text)
                .collect(Collectors.joining("\n", "text\n", "\n"));
        assertThat(column("a.csv", content, "text")).isEqualTo(texts);
    }
}
