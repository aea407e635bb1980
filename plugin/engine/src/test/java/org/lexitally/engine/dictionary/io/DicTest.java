package org.lexitally.engine.dictionary.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lexitally.engine.Typed.dic;
import static org.lexitally.engine.Typed.read;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.file.TextFile;

class DicTest {
    private static final String CLEAN = "%\n1\taffect\n\t2\tjoy\n%\ncafé\t1\t2\nice cream\t2\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "\ufeff%\r\n1\taffect\r\n\t2\tjoy\r\n%\r\ncafé\t1\t2\r\nice cream\t2",
                "%\r1\taffect\r\t2\tjoy\r%\rcafé\t1\t2\rice cream\t2\r",
                "My dictionary\n\n%\t\t\n01 affect (Affect)\n  2 joy (Good Mood)\n%\t\t\n\t\t\ncafé\t\t1 02\t\nice cream  2\n",
                "%;;\n1;affect;\n;2;joy\n%;;\ncafé;1;2\nice cream;2;\n\u001a",
                "%,,\n1,affect,\n,2,joy (Good Mood)\n%,,\ncafé,1,2\nice cream,2,\n",
                "%\n1   affect\n    2   joy\n%\ncafé 1 2\nice cream 2\n",
                "%\n1\taffect\tAll feelings\n\t2\tjoy\n%\n café \t1,2\n\"ice cream\"\t2\n"
            })
    void filesAsPeopleSaveThemGiveTheSameRows(String content) {
        assertThat(Rows.of(read("a.dic", content)))
                .containsExactly("affect: café", "affect > joy: café", "affect > joy: ice cream");
    }

    @Test
    void groupNamesNeedNoIdAndEmptyCategoriesStay() {
        assertThat(Rows.of(read("a.dic", "%\nfeelings\n\t1 joy\n\t2 fear\n3 work\n%\njob 3\nglad 1")))
                .containsExactly("feelings > joy: glad", "feelings > fear: null", "work: job");
    }

    @Test
    void labelsStayWhereOnlyTheyDiffer() {
        assertThat(Rows.of(read("a.dic", "%\n1 tone (pos)\n2 tone (neg)\n%\nyes 1\nno 2")))
                .containsExactly("tone (pos): yes", "tone (neg): no");
    }

    @Test
    void entriesKeepTheirNumbersSignsAndSpaces() {
        assertThat(Rows.of(dic("catch 22\t1", "calm*\t\t1", "%\t2", "(:\t2", "(y)\t2", "24 7   3", "7 3")))
                .containsExactly("A: catch 22", "A: calm*", "B: %", "B: (:", "B: (y)", "C: 24 7", "C: 7");
    }

    @Test
    void aPhraseThatEndsInADeclaredIdIsReported() {
        List<String> warnings = new ArrayList<>();
        DictionaryFile.read(Typed.file("a.dic", "%\n1 a\n2 b\n%\ngood 1\t2\ncatch 22\t1"), Origin.NONE, warnings::add);
        assertThat(warnings).singleElement().asString().endsWith("before it: \"good 1\".");
    }

    @Test
    void conditionalFormsBecomeConditions() {
        assertThat(Rows.of(dic(
                        "kind\t<of>1/2",
                        "like\t(02 3)1",
                        "(did not) like*\t3",
                        "(2) like*\t3",
                        "(B) want\t3",
                        "(a) lot\t3",
                        "a\t3")))
                .containsExactly(
                        "A: kind [followed by: of]",
                        "A: like [preceded by category: B | C]",
                        "B: kind [not followed by: of]",
                        "C: like* [preceded by: did not]",
                        "C: like* [preceded by category: B]",
                        "C: want [preceded by category: B]",
                        "C: lot [preceded by: a]",
                        "C: a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %/1 a/%/x 1/y 17      | a.dic, line 5: category 17 is not declared between the two % lines
            %/1 a/%/x 1//lonely   | a.dic, line 6: "lonely" is not an entry followed by category numbers
            %/1 a/%/x\t1\tone     | a.dic, line 4: "x 1 one" is not an entry
            %/1 a/%/x\t(9)1       | a.dic, line 4: category 9 is not declared
            %/1 a/1 b/%/x 1       | a.dic, line 3: category 1 is already "a"
            %/1 a/2 A/%/x 1       | a.dic, line 3: category 1 is also called "A"
            %/1 a/2/%/x 1         | a.dic, line 3: "2" is not a category
            %/1 a/ 2 b/3 c/%/x 1  | a.dic, line 3: "b" is indented by one space
            1\ta/%/2 b/%/x 2      | stands above the first % line
            %/1 a/x 1             | does not have both
            1 a/x 1               | does not have both
            %/1 a/%               | a.dic has no entries
            """)
    void aBrokenLineIsNamed(String lines, String message) {
        assertThatThrownBy(() -> read("a.dic", lines.replace('/', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anotherEncodingNeedsItsMarkOrItsSetting() {
        byte[] latin = CLEAN.getBytes(StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> decoded(latin, StandardCharsets.UTF_8))
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.argument()).contains(TextFile.ENCODING));
        assertThat(decoded(latin, TextFile.encoding("windows-1252"))).contains("affect: café");
        assertThat(decoded(("\ufeff" + CLEAN).getBytes(StandardCharsets.UTF_16LE), StandardCharsets.UTF_8))
                .contains("affect: café");
    }

    private static List<String> decoded(byte[] bytes, Charset encoding) {
        var file = new TextFile("a.dic", Typed.file("", bytes).opener(), encoding);
        return Rows.of(DictionaryFile.read(file, Origin.NONE, warning -> {}));
    }

    /** The expected counts are those of awk over each file's ids. */
    @ParameterizedTest
    @CsvSource({
        "liwc-format/mfd2.0.dic, 2103",
        "liwc-format/moral_foundations_dictionary.dic, 359",
        "liwc-format/mfd1_variant.dic, 359",
        "liwc-format/LIWC2015_mock_jp.dic, 27",
        "liwc-format/toy.dic, 18",
        "liwc-format/toy.dicx, 18",
        "quanteda-samples/mary_multipletabs.dic, 6"
    })
    void realFilesLoadWhole(String name, int rows) {
        assertThat(Typed.read(PublicData.file("lexicons/" + name)).entries())
                .filteredOn(e -> e.text() != null)
                .hasSize(rows);
    }

    @Property(seed = "1", tries = 1000)
    void aDamagedFileGivesADictionaryOrAClearError(@ForAll Random random) {
        var text = new StringBuilder(CLEAN + "kind\t<of>1/2\n(did not) like*\t(1 2)2\n");
        String damage = "%\t\n 129()<>/*\",;|\u00a0\u2028\f";
        for (int i = 0; i < 3; i++) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(3), String.valueOf(damage.charAt(random.nextInt(damage.length()))));
        }
        try {
            assertThat(read("a.dic", text.toString()).entries()).isNotEmpty();
        } catch (InputException e) {
            assertThat(e).hasMessageStartingWith("a.dic");
        }
    }
}
