package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExpandCommandTest {
    private static final String TEXTS = "text\nI worry a lot\nShe worries and he worries\nWe worried about the dread\n";

    @TempDir
    Path folder;

    @BeforeEach
    void writeSeeds() throws IOException {
        write("seeds.csv", "Category,Entry\nfear,worry\n");
    }

    private void write(String name, String content) throws IOException {
        Files.writeString(folder.resolve(name), content);
    }

    private Ran run(String flags) {
        return Ran.of(TEXTS, Ran.words("expand --language en --dictionary ~/seeds.csv " + flags + " -", folder));
    }

    @Test
    void aMarkedResultIsTheNextRoundsInput() throws IOException {
        Ran first = run("--top 2");
        assertThat(first.err()).isEmpty();
        assertThat(first.expecting(0))
                .contains("fear,worries,", "fear,worried,")
                .hasLineCount(3);
        write(
                "marked.csv",
                first.out().replaceAll("(fear,worries,.*)", "$1no").replaceAll("(fear,worried,.*)", "$1yes"));
        assertThat(run("--dictionary ~/marked.csv").expecting(0)).doesNotContain("fear,worri");
    }

    @Test
    void aFileMayHoldOnlyRejectedWords() throws IOException {
        write("rejected.csv", "category;entry;accept\nFear; Worries ;No\n");
        assertThat(run("--dictionary en=~/rejected.csv").expecting(0))
                .contains("fear,worried,")
                .doesNotContain("fear,worries,");
    }

    @Test
    void theChosenJudgesDecideWhichWordsAreRejected() throws IOException {
        write("seeds.csv", "Category,Entry,Accept_Ann,Accept_Bo\nfear,worry,yes,yes\nfear,worries,no,yes\n");
        // The tie leaves the word out of the seeds, and open to be suggested again.
        assertThat(run("--top 2").expecting(0)).contains("fear,worries,");
        for (String judge : new String[] {"3", "accept_ann"}) {
            assertThat(run("--top 2 --judge-columns " + judge).expecting(0))
                    .contains("fear,worried,")
                    .doesNotContain("fear,worries,");
        }
    }

    @Test
    void vectorsReadAlikeInEachFormat() throws IOException {
        String rows = "worry 1 0.5\ndread 0.9 5e-1\nlot -1 0\nabout 0 -1\n";
        write("glove.txt", rows + ". . . 1 1\n");
        write("fast.vec", "4 2\n" + rows.replace("\n", " \n"));
        write("table.csv", "word,x,y\n" + rows.replace(' ', ','));
        assertThat(run("--vectors ~/glove.txt").expecting(0))
                .contains("fear,dread,")
                .isEqualTo(run("--vectors ~/fast.vec").out())
                .isEqualTo(run("--vectors ~/table.csv").out())
                .isNotEqualTo(run("--top 20").out());
        write("cut.vec", rows + "short 1\n");
        assertThat(run("--vectors ~/cut.vec").err()).contains("cut.vec, line 5 has fewer than the 2 numbers");
    }
}
