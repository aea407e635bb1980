package org.lexitally.engine.internal.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.file.TextFile;

class CsvTableTest {

    private static CsvTable open(String content, String needed) {
        return CsvTable.open(
                Typed.file("a.csv", content),
                columns -> columns.find(needed).isPresent(),
                CsvTable.ShortRows.ARE_REFUSED,
                warning -> {});
    }

    private static List<String> cells(String content, String needed) {
        CsvTable table = open(content, needed).withNumbers();
        List<String> cells = new ArrayList<>(table.columns().names());
        table.read(row -> IntStream.range(0, table.columns().size())
                .forEach(
                        i -> cells.add(table.columns().get(i).type().isNumeric() ? "#" + row.number(i) : row.text(i))));
        return cells;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "text,x\n\"a, b\",1.5\nc,\n",
                "\ufefftext;x\r\na, b;1,5\r\nc;NA\r\n",
                "text\tx\ra, b\t 1.5 \rc\t#N/A",
                "Study 1, wave 2\n\ntext|x\na, b|1.5\n\n|\nc|\n",
                "Title;;\n text ; x ;\na, b;1,5;\ntext;x;\nc;;\n",
                "\"text\",\"x\"\n\"a, b\",1.5\n\"c\",NA\n"
            })
    void filesAsPeopleSaveThemGiveTheSameTable(String content) {
        assertThat(cells(content, "text")).containsExactly("text", "x", "a, b", "#1.5", "c", "#NaN");
        assertThat(cells(content, "no such column")).containsExactly("text", "x", "a, b", "#1.5", "c", "#NaN");
    }

    @Test
    void quoteMarksAreTextInTabSeparatedFilesThatDoNotQuote() {
        assertThat(cells("id\ttext\na\t\"Go,\" he said\nb\t\"Never\nc\tagain\"\n", "text"))
                .containsExactly("id", "text", "a", "\"Go,\" he said", "b", "\"Never", "c", "again\"");
        assertThat(cells("id\ttext\na\t\"two\nlines, \"\"quoted\"\"\"\n", "text"))
                .containsExactly("id", "text", "a", "two\nlines, \"quoted\"");
    }

    @Test
    void theCelticEncodingIsKnown() {
        var file =
                new TextFile("a", Typed.file("", new byte[] {(byte) 0xf0}).opener(), TextFile.encoding("ISO-8859-14"));
        assertThat(file.start(1)).isEqualTo("ŵ");
    }

    @Test
    void rowNamesFromRAndAWindowsEndOfFileAreUnderstood() {
        assertThat(cells("\"text\"\t\"x\"\n\"1\"\t\"a\"\t2\n\u001a", "text"))
                .containsExactly("", "text", "x", "#1.0", "a", "#2.0");
    }

    @Test
    void aSingleColumnHasNoSeparator() {
        assertThat(cells("text\nyes, no; maybe\n\"two\nlines\"\n", "text"))
                .containsExactly("text", "yes, no; maybe", "two\nlines");
    }

    @Test
    void aDataRowNeverPassesForTheHeader() {
        assertThat(open("kind,body\nimage,a\ntext,b\n", "text").columns().names())
                .containsExactly("kind", "body");
    }

    @Test
    void aBareNaIsMissingOnlyWhereAllTextIsQuoted() {
        assertThat(cells("\"text\"\n\"NA\"\n\"a\"\n\"b\"\n", "text")).containsExactly("text", "NA", "a", "b");
        assertThat(cells("\"id\",\"text\"\n\"a\",NA\n\"b\",\"c\"\n", "text"))
                .containsExactly("id", "text", "a", null, "b", "c");
    }

    @Test
    void aMissingTextThatAProgramWroteKeepsItsRow() {
        assertThat(cells("text\na\n\"\"\n\nb\n", "text")).containsExactly("text", "a", null, "b");
        assertThat(cells("\"text\"\n\"a\"\nNA\n\"b\"\n", "text")).containsExactly("text", "a", null, "b");
        assertThat(cells("\"id\",\"text\"\na,NA\nb,c\n", "text")).containsExactly("id", "text", "a", "NA", "b", "c");
    }

    @Test
    void aColumnOfMostlyWordsIsText() {
        assertThat(open("a,b\nx,1\ny,2\n3,z\n", "a").withNumbers().columns().list())
                .containsExactly(Column.text("a"), Column.number("b"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id,text/1,a/2,b, c      | a.csv, line 3: the row has 3 cells, and the header has 2
            id,text/1,a/b/2,c       | a.csv, line 3: the row has 1 cell, and the header has 2
            id,text/1,a/2,"b/3,c    | a.csv, line 3: a cell opens with a quote mark
            id,text/1,"a" b         | a.csv, line 2: a cell opens with a quote mark
            text,text/a,b           | a.csv, line 1: two columns are called "text"
            / /                     | a.csv is empty
            text,x/a,1/b,2/c,3o     | a.csv, line 4: "3o" in column "x" is not a number
            text;x;y/a;1.234;0,5    | "1.234" in column "x" may have a decimal mark or a thousands separator
            """)
    void whatIsAmbiguousOrBrokenIsNamed(String lines, String message) {
        assertThatThrownBy(() -> cells(lines.replace('/', '\n'), "text"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
