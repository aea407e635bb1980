package org.lexitally.engine.ops.dictionary.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.dictionary.io.Rows;
import org.lexitally.engine.file.WholeFile;
import org.lexitally.engine.ops.dictionary.write.DictionaryWriter.Target;

class DictionaryWriterTest {
    private static String write(Dictionary dictionary, Target target) {
        return Rows.written(dictionary, target, false, warning -> {});
    }

    @Test
    void aDicFileKeepsItsHierarchyAndConditions() {
        String text = "%\n1\taffect\n\t2\tjoy\n3\thedge\n4\tnone\n%\nkind\t<of>1/3\nlike\t(1 2)1\n(did not) like*\t1\n";
        assertThat(write(Typed.read("a.dic", text), Target.DIC)).isEqualTo(text);
    }

    @Test
    void theOtherFormatsAreAsTheirToolsWriteThem() {
        Dictionary plain = Typed.table("a|no", "a > b|y", "c|");
        assertThat(write(plain, Target.DICX)).isEqualTo("DicTerm,a,a > b,c\nno,X,,\ny,X,X,\n");
        assertThat(write(plain, Target.YAML))
                .isEqualTo("\"a\":\n  \"b\":\n  - \"y\"\n  ? \"\"\n  : - \"no\"\n\"c\": []\n");
    }

    /** ContentCoder-Py, like LIWC, counts only the categories on an entry's line. */
    @Test
    void anEntryIsWrittenWithItsAncestors() {
        Dictionary feelings = Typed.table("mood > high > joy|glad", "mood > low|glum");
        assertThat(write(feelings, Target.DIC))
                .isEqualTo("%\n1\tmood\n\t2\thigh\n\t\t3\tjoy\n\t4\tlow\n%\nglad\t1\t2\t3\nglum\t1\t4\n");
        assertThat(write(feelings, Target.DICX))
                .isEqualTo("DicTerm,mood,mood > high,mood > high > joy,mood > low\nglad,X,X,X,\nglum,X,,,X\n");
        assertThat(write(Typed.table("a > b|torn|2", "a > c|torn|5"), Target.DICX))
                .endsWith("\ntorn,3.5,2,5\n");
    }

    /** ContentCoder-Py keeps only the last line of an entry in any case, and one category of a name. */
    @Test
    void nothingIsWrittenThatAnotherProgramWouldMerge() {
        assertThat(write(Typed.table("month|May", "hedge|may"), Target.DIC)).endsWith("%\nMay\t1\t2\nmay\t1\t2\n");
        assertThat(write(Typed.table("a > other|x", "b > other|y"), Target.DIC))
                .startsWith("%\n1\ta\n2\ta > other\n3\tb\n4\tb > other\n%\n");
    }

    @ParameterizedTest
    @EnumSource(names = {"DIC", "DICX"})
    void aStarThatIsNoWildcardIsEscaped(Target target) {
        assertThat(write(Typed.table("swear|d\\*mn", "swear|s\\*\\*t*", "kiss|:\\*"), target))
                .contains("\nd\\*mn", "\ns\\*\\*t*", "\n:\\*");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "|", textBlock = """
            Sorge*   | Freude    | false
            sad*     | sat*      | false
            ice cube | ice cream | false
            un*ed    | un*ing    | false
            楽し*     | 悲し*      | false
            Sorge*   | sorgen    | true
            so*      | sorge*    | true
            *ness    | happ*     | true
            un*ed    | united    | true
            hot dog  | dog food  | true
            a b* c   | bee       | true
            joy      | #joy      | true
            社会主义  | 主义       | true
            """)
    void theOverlapRuleStopsOnlyEntriesThatOverlap(String one, String other, boolean overlap) {
        Dictionary dictionary = Typed.table("a|" + one, "a|filler", "b|" + other);
        if (overlap) {
            assertThatThrownBy(() -> write(dictionary, Target.DIC))
                    .hasMessageContainingAll('"' + one + "\" in a", '"' + other + "\" in b");
        } else {
            assertThat(write(dictionary, Target.DIC)).contains(one + "\t1\n", other + "\t2\n");
        }
    }

    @Test
    void entriesOfTheSameCategoriesMayOverlap() {
        assertThat(write(Typed.table("a|glad*", "a|gladly", "b|sad"), Target.DIC))
                .contains("gladly\t1");
    }

    @ParameterizedTest
    @EnumSource(names = {"DIC", "DICX"})
    void theBuiltInDictionaryIsWrittenOnceItsChangesAreAccepted(Target target) {
        Dictionary english = BuiltinDictionary.load(2, List.of("en"));
        List<String> warnings = new ArrayList<>();
        assertThat(Rows.written(english, target, true, warnings::add)).contains("\nf\\*\\*k*");
        assertThat(String.join(" ", warnings)).contains("us (not preceded by: the)", "can match the same word");
        assertThatThrownBy(() -> write(english, target)).hasMessageContaining("Accept that");
    }

    @Test
    void aConditionThatIsLostGoesTheWayOfMostTexts() {
        Dictionary dictionary = Typed.table("a|hip||||||not followed by: hop", "b|back||||||preceded by: my");
        assertThat(Rows.written(dictionary, Target.DICX, true, warning -> {})).isEqualTo("DicTerm,a,b\nhip,X,\n");
        assertThat(Rows.written(dictionary, Target.DIC, true, warning -> {})).endsWith("%\nhip\t1\n(my) back\t2\n");
    }

    @Test
    void aSpreadsheetRunsNoEntryAsAFormula() {
        assertThat(write(Typed.table("a|=1+1|-2"), Target.CSV)).endsWith("\na, =1+1,,-2,,word,category,\n");
        assertThat(write(Typed.table("@a|=1+1|-2"), Target.DICX)).isEqualTo("DicTerm, @a\n =1+1,-2\n");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            DIC  => Category,Entry,Weight / a,x,2                       => .dic cannot hold weights, as in "x"
            YAML => Category,Entry,Condition / a,x,followed by: of      => YAML cannot hold conditions
            DICX => Category,Entry,Match / a,x,stem                     => .dicx cannot hold stems
            DIC  => Category,en,nl / a,glad,blij                           => several languages, and there are "en", "nl"
            DIC  => Category,Entry,Dictionary / a,x,one / a,y,two       => several dictionaries
            YAML => Category,Entry / a,f\\*k                            => a star that is no wildcard
            YAML => Category,Entry / a,what?                            => cannot hold "what? in a"
            DIC  => Category,Entry / a (b),x                            => cannot hold "the category a (b)"
            DIC  => Category,Entry,Condition / a,x,not followed by: of  => conditions such as "x (not followed by: of)"
            DICX => Category,Entry,Weight / a,x,2 / a,x,3               => cannot hold "x with weight 2 in a"
            DIC  => Category,Entry / food,hot dog / pet,dog             => some scores would change
            """)
    void whatAFormatCannotHoldIsNamed(Target target, String lines, String message) {
        Dictionary dictionary = Typed.read("a.csv", Rows.text(lines));
        assertThatThrownBy(() -> write(dictionary, target))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aFailedWriteLeavesTheFileAsItWas(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.dic"), "old");
        assertThatThrownBy(() -> WholeFile.write(file, bytes -> {
                    bytes.write('n');
                    throw new IOException("The disk is full");
                }))
                .hasMessage("The disk is full");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.dic");
    }
}
