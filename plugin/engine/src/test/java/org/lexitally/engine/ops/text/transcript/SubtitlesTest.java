package org.lexitally.engine.ops.text.transcript;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lexitally.engine.ops.text.transcript.Readings.question;
import static org.lexitally.engine.ops.text.transcript.Readings.read;
import static org.lexitally.engine.ops.text.transcript.Readings.rows;
import static org.lexitally.engine.ops.text.transcript.Readings.timed;
import static org.lexitally.engine.ops.text.transcript.Readings.turns;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Run;

class SubtitlesTest {
    /** An SRT file whose cues last a second each. */
    private static String srt(String... cues) {
        return IntStream.range(0, cues.length)
                .mapToObj(i -> String.format(
                        Locale.ROOT, "%d\n00:00:%02d,000 --> 00:00:%02d,000\n%s\n\n", i + 1, i, i + 1, cues[i]))
                .collect(Collectors.joining());
    }

    @Test
    void webVttGivesItsVoicesWithoutBlocksIdsTagsOrEntities() {
        assertThat(timed(read("""
                WEBVTT - a talk
                Kind: captions

                STYLE
                ::cue { color: red }

                NOTE by Ines: check
                this part

                5f1c/12-0
                00:01.000 --> 00:02.500 align:start
                <v.loud Mira Holt>Salt &amp; <i>pep</i><00:02.000>per,
                Tomas: 1 &lt; 2</v>

                NOTE again

                the second cue
                00:03.000 --> 01:00:04.000
                <v Mira Holt>and more.</v> <v O&#39;Dell><ruby>No<rt>noh</rt></ruby>.</v>
                """)))
                .containsExactly("Mira Holt|1|3604|Salt & pepper, Tomas: 1 < 2 and more.", "O'Dell|3|3604|No.");
    }

    @Test
    void aCueWithNoLabelContinuesTheTurnAlsoWithAColon() {
        Run run =
                read(srt("Mira: I told him", "the main thing: wait", "Tomas: Did he?", "42", "Mira: No.\nTomas: Ha."));
        assertThat(timed(run))
                .containsExactly(
                        "Mira|0|2|I told him the main thing: wait",
                        "Tomas|2|4|Did he? 42",
                        "Mira|4|5|No.",
                        "Tomas|4|5|Ha.");
        assertThat(rows(run.execute(), TranscriptReader.REPORT, 0, 3)).contains("Cue with no name|2");
    }

    @Test
    void aCapitalizedWordBeforeAColonIsAskedAbout() {
        assertThat(question(read(srt("Mira: So.", "Tomas: Yes.", "Mira: One rule.", "Remember: wait.", "Tomas: Yes."))))
                .isEqualTo("not-speakers=Remember");
    }

    @Test
    void cuesCanStayApart() {
        assertThat(timed(read(srt("Mira: One.", "Mira: Two.", "Three.")).with(TranscriptReader.JOIN, false)))
                .containsExactly("Mira|0|1|One.", "Mira|1|2|Two.", "Mira|2|3|Three.");
    }

    @Test
    void tagsOfSrtAreTakenOutOrKept() {
        Run run = read(srt("Q: {\\an8}<font color=\"red\">I <3 it</font>", "A: a < b > c"));
        assertThat(turns(run)).containsExactly("Q|I <3 it", "A|a < b > c");
        assertThat(turns(run.with(TranscriptReader.KEEP_TAGS, true)))
                .startsWith("Q|{\\an8}<font color=\"red\">I <3 it</font>");
    }

    @Test
    void aChangeToAnUnnamedSpeakerIsMissingAndWarns() {
        Run.Result result =
                read(srt("Hello.", "Q: Why?", ">> Because.", "Q: So.\n- Yes.")).execute();
        assertThat(rows(result, TranscriptReader.TURNS, 2, 5))
                .containsExactly("?|Hello.", "Q|Why?", "?|Because.", "Q|So.", "?|Yes.");
        assertThat(result.warnings()).singleElement().asString().startsWith("3 turns have a missing speaker");
    }

    @Test
    void theNameMayHaveTheFirstLineOfEachCueAsInOlderFilesOfTeams() {
        assertThat(timed(read("""
                0:0:5.100 --> 0:0:8.250
                Mira Holt
                Okay
                0:0:9.0 --> 0:0:10.0
                Tomas Berg
                Yes.
                0:0:11.0 --> 0:1:0.5
                Mira Holt
                Okay
                """)))
                .containsExactly("Mira Holt|5.1|8.25|Okay", "Tomas Berg|9|10|Yes.", "Mira Holt|11|60.5|Okay");
    }

    @Test
    void rollingCaptionsCountEachLineOnce() {
        Run run = read(srt("so<c> we</c>", "so we", "so we\nwent<c> home</c>", "went home", "went home\nat last"));
        assertThat(turns(run.with(TranscriptReader.SOLE_SPEAKER, "P"))).containsExactly("P|so we went home at last");
    }

    @Test
    void blankLinesThatAreLostOrDoubledLoseNoSpeech() {
        String file = srt("Q: How\nmany?", "A: About", "12", "Q: Good.");
        for (String changed : List.of(file.replace("\n\n", "\n"), file.replace("\n", "\n\n"))) {
            assertThat(turns(read(changed))).containsExactly("Q|How many?", "A|About 12", "Q|Good.");
        }
    }

    @Test
    void timesThatCannotBeReadAreRefused() {
        assertThatThrownBy(read(srt("Q: Why?", "A: So.").replace("00:00:02,000", "00:0o:02"))::execute)
                .hasMessageStartingWith("a.txt, line 6: the times in");
    }
}
