package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DictionaryCommandsTest {
    @TempDir
    Path folder;

    private Ran run(String line) {
        return Ran.of(
                "",
                Stream.of(line.split(" "))
                        .map(word -> word.contains(".") ? folder.resolve(word).toString() : word)
                        .toArray(String[]::new));
    }

    @Test
    void anAmbiguousTableNamesTheFlagThatSettlesIt() throws IOException {
        Files.writeString(folder.resolve("grid.csv"), "a,b\nc,d\n");
        Files.writeString(folder.resolve("texts.csv"), "text\nc c d\n");
        Ran refused = run("score --dictionary grid.csv texts.csv");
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

    @Test
    void theBuiltInDictionaryIsGivenInSeveralLanguagesAndByGroup() throws IOException {
        Files.writeString(folder.resolve("texts.csv"), "text,language\nwe afraid,en\nwij bang,nl\n");

        assertThat(run("dictionary de,fr=builtin:lexitally:function").out())
                .contains(",wir,de,", ",nous,fr,")
                .doesNotContain(",en,1,", "anxiety");
        assertThat(run("check --dictionary en,nl=builtin:lexitally@2:content --table unmatched texts.csv")
                        .out())
                .isEqualTo("Language,Word,Count,Percent\nen,we,1,50\nnl,wij,1,50\n");
    }

    @Test
    void anEditionThatLacksAGroupOrLanguageNamesTheNewest() {
        for (String source : List.of("builtin:lexitally@1:content", "de=builtin:lexitally@1")) {
            assertThat(run("dictionary " + source).err()).contains("(Name the edition as in builtin:lexitally@3.)");
        }
    }

    @Test
    void aNameMakesSeveralFilesOneDictionary() throws IOException {
        Files.writeString(folder.resolve("a.yml"), "joy: [glad]\n");
        Files.writeString(folder.resolve("b.yml"), "fear: [afraid]\n");

        assertThat(run("dictionary a.yml b.yml --to dic").err()).contains("cannot hold several dictionaries");
        assertThat(run("dictionary a.yml b.yml --name moods").out().lines().skip(1))
                .containsExactly("joy,glad,,1,moods,word,category,", "fear,afraid,,1,moods,word,category,");
    }

    @Test
    void oneCheckWritesAllItsTablesAndUnmatchedWordsNeedACorpus() throws IOException {
        Files.writeString(folder.resolve("words.txt"), "glad\nmerry*\n");
        Files.writeString(folder.resolve("texts.csv"), "id;answer\n1;so glad\n");

        assertThat(run("check --dictionary words.txt --counts-out counts.csv texts.csv")
                        .out())
                .contains("note,never occurs,,words,words,merry*,");
        assertThat(folder.resolve("counts.csv")).content().contains(",,,2,1,0,1,50");
        assertThat(run("check --dictionary words.txt --unmatched-out left.csv").err())
                .contains("Name its file.");
    }
}
