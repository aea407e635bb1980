package org.lexitally.engine.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.file.WholeFile;
import org.lexitally.engine.formats.DictionaryWriter.Target;
import org.lexitally.engine.table.InputException;

class DictionaryWriterTest {
    private static String write(Dictionary dictionary, Target target) {
        return DictionaryWriter.write(dictionary, target, false, warning -> {});
    }

    @Test
    void aDicFileKeepsItsHierarchyAndConditions() {
        String text = "%\n1\taffect\n\t2\tjoy\n3\tnone\n%\nkind\t<of>1/2\nlike\t(1 2)2\n(did not) like*\t2\n";
        assertThat(write(Typed.read("a.dic", text), Target.DIC)).isEqualTo(text);
    }

    @Test
    void theOtherFormatsAreAsTheirToolsWriteThem() {
        Dictionary plain = Typed.table("a|no", "a > b|y", "c|");
        assertThat(write(plain, Target.DICX)).isEqualTo("DicTerm,a,a > b,c\nno,X,,\ny,,X,\n");
        assertThat(write(plain, Target.YAML))
                .isEqualTo("\"a\":\n  \"b\":\n  - \"y\"\n  ? \"\"\n  : - \"no\"\n\"c\": []\n");
    }

    @Test
    void aSpreadsheetRunsNoEntryAsAFormula() {
        assertThat(write(Typed.table("a|=1+1|-2"), Target.CSV)).endsWith("\na, =1+1,,-2,,word,category,\n");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            DIC  => Category,Entry,Weight / a,x,2                       => .dic cannot hold weights, as in "x"
            YAML => Category,Entry,Condition / a,x,followed by: of      => YAML cannot hold conditions
            DICX => Category,Entry,Match / a,x,stem                     => .dicx cannot hold stems
            DIC  => Category,en,nl / a,glad,blij                           => several languages, and there are "en", "nl"
            DIC  => Category,Entry,Dictionary / a,x,one / a,y,two       => several dictionaries
            DIC  => Category,Entry / a,f\\*k                            => a star that is no wildcard
            YAML => Category,Entry / a,what?                            => cannot hold "what? in a"
            DIC  => Category,Entry / a (b),x                            => cannot hold "the category a (b)"
            DIC  => Category,Entry,Condition / a,x,not followed by: of  => cannot hold "x (not followed by: of) in a"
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
