package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example workflow from a folder of transcripts to scores by speaker. */
class InterviewsIT {
    /** The words are counted between spaces, without the note [laughs]. The first participant says "we" twice and "us" once. */
    @Test
    void itScoresEachSpeakerAndMatchesTheirStyles(@TempDir Path scratch) throws Exception {
        Example example = Example.copy("interviews", scratch);
        assertThat(example.execute()).doesNotContainPattern("WARN.*(Transcript Reader|Category Scorer|Style Matching)");
        assertThat(example.column("speakers.csv", "Speaker")).startsWith("Interviewer", "Participant", "Interviewer");
        assertThat(example.column("speakers.csv", "Texts")).containsExactly("4", "4", "4", "3", "4", "3");
        assertThat(example.column("speakers.csv", "WC")).containsExactly("56", "67", "58", "54", "54", "52");
        assertThat(Double.parseDouble(example.column("speakers.csv", "we").get(1)))
                .isEqualTo(300.0 / 67);
        assertThat(example.column("matching.csv", "WC B")).containsExactly("67", "54", "52");
        assertThat(example.column("matching.csv", "LSM"))
                .allSatisfy(lsm -> assertThat(Double.parseDouble(lsm)).isStrictlyBetween(0.0, 1.0));
    }
}
