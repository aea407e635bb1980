package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example workflow for a user's first five minutes. */
class FirstScoreIT {

    /** The words are counted by eye. The first text has one positive word in 16, and the French l' is a word. */
    @Test
    void itScoresItsSampleAndListsTheMatches(@TempDir Path scratch) throws Exception {
        Example example = Example.copy("first-score", scratch);
        assertThat(example.execute()).doesNotContainPattern("WARN.*(Category Scorer|Match Finder)");
        assertThat(example.column("scores.csv", "WC"))
                .containsExactly("16", "14", "13", "16", "17", "15", "13", "16", "17");
        assertThat(example.column("scores.csv", "positive")).startsWith("6.25", "0");
        assertThat(example.column("matches.csv", "Match")).contains("happy", "blij", "feliz");
    }
}
