package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchingLawCommandTest {
    /** Newest first. As doubles, all the ids are equal. */
    private static final String POSTS = """
            who;id;trust;likes
            Ann;920061541986250766;TRUE;4
            Ann;920061541986250765;TRUE;4
            Ann;920061541986250764;FALSE;2
            Ann;920061541986250763;TRUE;0,5
            Ann;920061541986250762;FALSE;1
            Ann;920061541986250761;FALSE;1
            """;

    private static String run(int status, String... more) {
        String line = "matching-law --subject who --order id --behavior trust --reinforcer likes -";
        return Ran.together(
                        POSTS,
                        Stream.concat(Stream.of(line.split(" ")), Stream.of(more))
                                .toArray(String[]::new))
                .expecting(status);
    }

    /** The blocks are at (−2, −1) and (2, 1). */
    @Test
    void fitsAndPlots(@TempDir Path folder) {
        Path plot = folder.resolve("plot.png");
        assertThat(run(0, "--block-size", "3", "--plot", plot.toString())).contains("\nAnn,0.5,,,0,,,1,,,1,");
        assertThat(plot).isNotEmptyFile();
    }

    @Test
    void givesTheBlocks() {
        assertThat(run(0, "--block-size", "4", "--drop-last-block", "--table", "blocks")
                        .lines())
                .contains("Ann,2,920061541986250765,920061541986250766,2,0,8,0,,,Shorter than the other blocks.");
    }

    @Test
    void aMistakeNamesItsFlag() {
        assertThat(run(2, "--block-size", "0")).contains("(See --block-size.)");
    }
}
