package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DictionaryCommandsTest {
    @TempDir
    Path folder;

    private record Run(int status, String out, String err) {}

    private Run run(String line) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        String[] words = Stream.of(line.split(" "))
                .map(word -> word.contains(".") ? folder.resolve(word).toString() : word)
                .toArray(String[]::new);
        int status = new Main(InputStream.nullInputStream(), out, err).run(words);
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    @Test
    void anAmbiguousTableNamesTheFlagThatSettlesIt() throws IOException {
        Files.writeString(folder.resolve("grid.csv"), "a,b\nc,d\n");
        Files.writeString(folder.resolve("texts.csv"), "text\nc c d\n");
        Run refused = run("score --dictionary grid.csv texts.csv");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err().lines())
                .contains("  1: a | b", "  a (1): c")
                .last()
                .isEqualTo("If that is right, add: --layout columns");
        assertThat(run("score --dictionary grid.csv --layout columns --unit count texts.csv")
                        .out())
                .contains("Dic,a,b,", "\nc c d,3,3,0,100,2,1,");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Trait,Adjective\nwarm,kind\nwarm,dear\ncold,grim\ncold,curt\n",
                "! made in May\n! by us\nkind:warm:x1\ndear:warm:x2\ngrim:cold:x3\ncurt:cold:x4\n",
                "Category,Words\nwarm,kind/dear\ncold,grim/curt\n\nSource: our pilot\n"
            })
    void theFlagsOfARefusalGiveItsLikeliestReading(String content) throws IOException {
        Files.writeString(folder.resolve("traits.csv"), content);
        String flags = run("dictionary traits.csv")
                .err()
                .replaceFirst("(?s).*add: ", "")
                .replace("'", "")
                .strip();
        assertThat(run("dictionary traits.csv " + flags).out().lines().skip(1).map(line -> line.substring(0, 9)))
                .containsExactly("warm,kind", "warm,dear", "cold,grim", "cold,curt");
    }

    @Test
    void theExtensionOfTheOutputDecidesItsFormat() throws IOException {
        Files.writeString(folder.resolve("words.yml"), "joy: [glad]\n");
        Files.writeString(folder.resolve("scores.txt"), "good\t3\n");
        assertThat(run("dictionary words.yml --out out.dic").status()).isZero();
        assertThat(run("dictionary scores.txt --out out.dic").err()).contains(".dic cannot hold weights", "--to");
        assertThat(folder.resolve("out.dic")).hasContent("%\n1\tjoy\n%\nglad\t1");
    }

    @Test
    void aDictionaryIsCheckedAloneOrOnACorpus() throws IOException {
        Files.writeString(folder.resolve("words.txt"), "glad\nGlad\n");
        Files.writeString(folder.resolve("texts.csv"), "text\nso so glad now\n");
        assertThat(run("check --dictionary words.txt").out()).contains("\nwarning,duplicate,,words,words,glad,");
        assertThat(run("check --dictionary words.txt --table unmatched texts.csv")
                        .out())
                .isEqualTo("Language,Word,Count,Percent\n,so,2,50\n,now,1,25\n");
    }
}
