package org.lexitally.engine.dictionary.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lexitally.engine.Typed.read;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.internal.csv.CsvOutput;
import org.lexitally.engine.text.Language;

/** The dictionary table and .dicx, which are both CSV. */
class DictionaryTableTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Category,Entry,Weight\njoy,glad,1.125\njoy,NA,\nfear,null,-0.5\n",
                "My words;;\n;;\n entry ;CATEGORY;weight\nglad; joy ;1,125\n;;\nNA;joy\nnull;fear;−0,5\n",
                "DicTerm,joy,fear\nglad,1.125,\nNA,X,\nnull,,-0.5\n",
                "sep=;\ndicterm;joy;fear\nglad;1,125\nNA; x ;\n\nnull;;-0,5\n"
            })
    void tablesAsPeopleSaveThemGiveTheSameRows(String content) {
        assertThat(Rows.of(read("a.csv", content))).containsExactly("joy: glad 1.125", "joy: NA", "fear: null -0.5");
    }

    @Test
    void aDicxFileHasTheOverlapOfLiwcWhateverItCallsItsEntries() {
        assertThat(read("a.dicx", "Entry,a\nx,X").entries()).allMatch(entry -> entry.overlap() == Overlap.DICTIONARY);
        assertThat(read("a.dicx", "Category,Entry\na,x").entries())
                .allMatch(entry -> entry.overlap() == Overlap.CATEGORY);
    }

    @Test
    void absentColumnsHaveTheirDefaults() {
        assertThat(read("a.csv", "Category,Entry\na>b,x").entries())
                .containsExactly(
                        new Entry(Category.parse("a > b"), "x", null, 1, "", Match.WORD, Overlap.CATEGORY, null));
    }

    @Test
    void aZeroIsAWeightOnlyInALoneColumnOfWeights() {
        assertThat(Rows.of(read("a.dicx", "DicTerm,a\nx,0\ny,2\n"))).containsExactly("a: x 0.0", "a: y 2.0");
        assertThat(Rows.of(read("a.dicx", "DicTerm,a,b\nx,0,2\n"))).containsExactly("a: null", "b: x 2.0");
        assertThat(Rows.of(read("a.dicx", "DicTerm,a,b\nx,0,1\n"))).containsExactly("a: null", "b: x");
    }

    @Test
    void whatPlaysNoPartIsReported() {
        List<String> warnings = new ArrayList<>();
        DictionaryFile.read(Typed.file("a.dicx", "DicTerm,a\nx,X\nlost,\n"), Origin.NONE, warnings::add);
        DictionaryFile.read(Typed.file("a.csv", "Category,Entry,Seen\na,x,3\n"), Origin.NONE, warnings::add);
        DictionaryFile.read(Typed.file("a.csv", "Category,Entry,Weight\na,x,3\na,y,\n"), Origin.NONE, warnings::add);
        assertThat(warnings).hasSize(3).last().asString().endsWith("1 has no weight and counts as 1: \"y\".");
        assertThat(warnings.get(0)).contains("no category", "\"lost\"");
        assertThat(warnings.get(1)).contains("\"Seen\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Category,Entry/,x                      | line 2: the entry "x" has no category
            Category,Entry/a >,x                   | line 2: the category "a > " has an empty name
            Category,Entry,Weight/a,x,?            | line 2: "?" in column "Weight" is not a number
            Category,Entry,Weight/a,x,high         | line 2: "high" in column "Weight" is not a number
            Category;Entry;Weight/a;x;1,234        | may have a decimal mark or a thousands separator
            Category,Entry,Language/a,x,Englsh     | line 2: "Englsh" is not a language. Did you mean "english"?
            Category,Entry,Overlap/a,x,both        | line 2: Overlap is "both"
            Category,Entry,Match/a,x,regex         | line 2: Match is "regex"
            Category,Entry,Condition/a,x,near: of  | line 2: "near: of" is not a condition
            Category,Entry/a,x,2                   | line 2: the row has 3 cells, and the header has 2
            DicTerm,a/x,maybe                      | line 2: "maybe" in column "a" is not a number or an X
            Category,Entry,Langauge/a,x,en         | Did you mean "Language"?
            DicTerm,a/,X                           | line 2: the row has categories but no entry
            """)
    void aBrokenRowIsNamed(String lines, String message) {
        assertThatThrownBy(() -> read("a.csv", lines.replace('/', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aTableReadsBackAsTheSameDictionary() throws IOException {
        Dictionary dictionary = Typed.concatenated(
                Typed.dic(
                        "file",
                        new Language("pt-BR"),
                        "%\n1 a\n\t2 b\n3 empty\n%\nx\t<of>1/2\ny\t(1 2)2\n(did not) z*\t1\n:\",\t1"),
                Typed.table("c|NA|0.1", "c|f\\*\\*k|-1e-7|nl"));
        var csv = new ByteArrayOutputStream();
        var output = new CsvOutput(csv);
        output.table(DictionaryTable.of(dictionary));
        output.flush();
        assertThat(read("a.csv", csv.toString(StandardCharsets.UTF_8))).isEqualTo(dictionary);
    }

    /** The expected value is sha256sum applied twice to the row's line, with 1.0 in hexadecimal as 0x1.0p0. */
    @Test
    void theHashFollowsTheContentAndNotTheName() {
        assertThat(Typed.table("a|x|||one").hash())
                .isEqualTo("8f5df9eb9326f3768bb4dea19a6abfecca61bb99d2b345430451b901fac63120")
                .isEqualTo(Typed.table("a|x|||two").hash())
                .isNotEqualTo(Typed.table("a|x|2").hash());
    }
}
