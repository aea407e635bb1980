package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordsCommandTest {
    private static final String POSTS = "text;arm\nI am so tired, so tired;1\nWe are not tired;0\n;\n";

    private static Ran run(String flags) {
        return Ran.of(POSTS, ("words --language en " + flags + " -").split(" "));
    }

    /** The texts are read twice, also where they come from standard input. */
    @Test
    void countsWordsAndPhrases() {
        Ran printed = run("--min-phrase-count 2");
        assertThat(printed.status()).isZero();
        assertThat(printed.out())
                .startsWith("Language,Word,Words,Count,Texts,Percent,Association\nen,tired,1,3,2,30,\n")
                .contains("\nen,so tired,2,2,1,20,");
    }

    @Test
    void comparesGroupsAndTellsCategories() {
        assertThat(run("--group arm --dictionary builtin:lexitally@2").out())
                .contains(",Categories,Group,Reference,", ",G2,p,Adjusted p,Log Ratio,Lower,Upper,")
                .containsPattern("\nen,we,1,1,1,10,,\"function, pronoun[^\"]*\",1,0,0,1,");
    }

    @Test
    void aMistakeNamesItsFlag() {
        Ran printed = run("--group arm --reference 2");
        assertThat(printed.status()).isEqualTo(2);
        assertThat(printed.err()).contains("(See --reference.)").hasLineCount(1);
    }

    /** The table is written a thousand rows at a time. */
    @Test
    void aWorkbookHoldsAllWords(@TempDir Path folder) throws IOException {
        String words = IntStream.range(0, 2500).mapToObj(i -> "w" + i).collect(Collectors.joining(" "));
        Path file = folder.resolve("words.xlsx");

        Ran ran = Ran.of("text\n" + words + "\n", "words", "--language", "en", "--out", file.toString(), "-");

        assertThat(ran.status()).isZero();
        try (var zip = new ZipFile(file.toFile())) {
            byte[] sheet =
                    zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml")).readAllBytes();
            assertThat(new String(sheet, StandardCharsets.UTF_8))
                    .contains("<row r=\"2501\"")
                    .doesNotContain("<row r=\"2502\"");
        }
    }
}
