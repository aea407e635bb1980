package org.lexitally.engine.ops.text.transcript;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lexitally.engine.file.WordFiles.bold;
import static org.lexitally.engine.ops.text.transcript.Readings.question;
import static org.lexitally.engine.ops.text.transcript.Readings.read;
import static org.lexitally.engine.ops.text.transcript.Readings.rows;
import static org.lexitally.engine.ops.text.transcript.Readings.timed;
import static org.lexitally.engine.ops.text.transcript.Readings.turns;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.file.WordFiles;

class PlainTranscriptTest {
    private static final String TALK = "Mira: How was it?\nTomas: Long.\nMira: Why?\nTomas: We waited.\n";

    private static String written(String format) {
        return format.formatted("Mira", "05", "How was it?")
                + format.formatted("Tomas Berg", "09", "Long.")
                + format.formatted("Mira", "12", "Why?")
                + format.formatted("Tomas Berg", "15", "We waited.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%1$s: %3$s\n",
                "%1$s:\t%3$s\r\n\r\n",
                "%1$s\u00a0: %3$s\r",
                "%1$s:%3$s\n",
                "%1$s：%3$s\n",
                "%1$s:\n%3$s\n\n",
                "[%1$s] %3$s\n",
                "[%1$s]: %3$s\n",
                "[%1$s]\n%3$s\n",
                "**%1$s:** %3$s\n",
                "**%1$s**: %3$s\n",
                "**%1$s** %3$s\n",
                "%1$s\n%3$s\n\n",
                "%1$s\t%3$s\n",
                "%1$s-\t%3$s\n",
                "%1$s – %3$s\n",
                ">> %1$s: %3$s\n",
                "  %1$s:   %3$s  \n",
                "%1$s (laughing): %3$s\n"
            })
    void eachWayToWriteALabelGivesTheSameTurns(String format) {
        assertThat(timed(read(written(format))))
                .containsExactly(
                        "Mira|?|?|How was it?", "Tomas Berg|?|?|Long.", "Mira|?|?|Why?", "Tomas Berg|?|?|We waited.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[00:01:%2$s] %1$s: %3$s\n",
                "00:01:%2$s %1$s: %3$s\n",
                "1:%2$s - %1$s: %3$s\n",
                "(1:%2$s) %1$s: %3$s\n",
                "%1$s [00:01:%2$s]: %3$s\n",
                "%1$s (01:%2$s):\n%3$s\n\n",
                "%1$s: [01:%2$s] %3$s\n",
                "%1$s: 00:01:%2$s %3$s\n",
                "%1$s  1:%2$s\n%3$s\n\n",
                "%1$s 1:%2$s\n%3$s\n",
                "%1$s   1:%2$s %3$s\n",
                "00:01:%2$s %1$s\n%3$s\n",
                "00:01:%2$s\n%1$s: %3$s\n",
                "%1$s\n1:%2$s\n%3$s\n\n",
                "[%1$s] 00:01:%2$s\n%3$s\n\n",
                "1:%2$s\t%1$s\t%3$s\n",
                "%1$s\t1:%2$s\t%3$s\n",
                "%1$s: 1:%2$s\n%3$s\n"
            })
    void aTimeStampBesideTheNameIsTheStart(String format) {
        assertThat(timed(read(written(format))))
                .containsExactly(
                        "Mira|65|?|How was it?",
                        "Tomas Berg|69|?|Long.",
                        "Mira|72|?|Why?",
                        "Tomas Berg|75|?|We waited.");
    }

    @Test
    void aRangeOrAStampOfF4GivesTheEnd() {
        assertThat(timed(read("[00:01.5 --> 00:04.25] Q: Why?\nA: Darum. #00:00:09-4#")))
                .containsExactly("Q|1.5|4.25|Why?", "A|?|9.4|Darum.");
    }

    @Test
    void aTimeInSpeechIsSpeech() {
        assertThat(timed(read("I: When?\nR: 10:30 suits me, or\nat 11:45\nI: Fine [00:02:10] then.")))
                .containsExactly("I|?|?|When?", "R|?|?|10:30 suits me, or at 11:45", "I|?|?|Fine then.");
    }

    @Test
    void aTurnGoesOnOverLinesAndParagraphs() {
        assertThat(turns(read("Q. Go on.\n\nA. First this\nand that.\n\nThen more.\n\nA. And again.")))
                .containsExactly("Q|Go on.", "A|First this and that. Then more.", "A|And again.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The thing is: I never go.", "and she said: No.", "He said: Stay.", "one rule: never wait.",
                "https://example.org/a says so.", "My point: It works.", "Tomas – please go.", "2:1 was the score."
            })
    void aColonAtTheStartOfAWrappedLineStartsNoSpeaker(String line) {
        assertThat(turns(read(TALK + "Mira: Listen\n" + line + "\nTomas: Well: yes.")))
                .hasSize(6)
                .endsWith("Mira|Listen " + line, "Tomas|Well: yes.");
    }

    @Test
    void aNameWithinAParagraphIsSpeechWhereBlankLinesPartTheTurns() {
        assertThat(turns(read(TALK.replace("\n", "\n\n") + "Mira: I lived in\nLisbon: a fine town.")))
                .endsWith("Mira|I lived in Lisbon: a fine town.");
    }

    @Test
    void aLabelThatMayBeEitherIsAskedAboutAndEitherListAnswers() {
        String file = TALK + "Remember: it was May.\nMira: So it was.";
        assertThatThrownBy(read(file)::execute).hasMessageStartingWith("a.txt, line 5: \"Remember\" may be a speaker");
        assertThat(question(read(file))).isEqualTo("not-speakers=Remember");
        assertThat(turns(read(file).with(TranscriptReader.NOT_SPEAKERS, List.of("remember"))))
                .contains("Tomas|We waited. Remember: it was May.");
        assertThat(turns(read(file).with(TranscriptReader.SPEAKERS, List.of("Mira", " Tomas"))))
                .contains("Tomas|We waited. Remember: it was May.");
        assertThat(turns(read(file).with(TranscriptReader.SPEAKERS, List.of("Mira", "Tomas", "Remember"))))
                .contains("Remember|it was May.");
    }

    @Test
    void aSpeakerWithOneTurnIsTakenWhereEachLineHasALabelAndOtherwiseAskedAbout() {
        assertThat(turns(read("Mira: Hello.\nTomas: Hello."))).containsExactly("Mira|Hello.", "Tomas|Hello.");
        assertThat(question(read(TALK + "For an hour.\nOr two.\nInes: Coffee?")))
                .isEqualTo("speakers=Mira,Tomas,Ines");
        assertThat(question(read(TALK + "Second nurse: Coffee?"))).isEqualTo("speakers=Mira,Tomas,Second nurse");
    }

    @Test
    void aSpeakerWhoIsMissingFromTheListGivesAWarning() {
        assertThat(read(TALK)
                        .with(TranscriptReader.SPEAKERS, List.of("Mira"))
                        .execute()
                        .warnings())
                .singleElement()
                .asString()
                .contains("a.txt, line 2", "\"Tomas\"");
    }

    @Test
    void aMisspeltSpeakerStandsOutAndCaseOrASlipOfPunctuationMakesNoNewOne() {
        Run.Result result = read(TALK + "And\nthen.\nTomsa: So.\nMIRA: Yes.\nMira; Two words.")
                .execute();
        assertThat(rows(result, TranscriptReader.SPEAKER_TABLE, 0, 2, 3))
                .containsExactly("Mira|4|7", "Tomas|2|5", "Tomsa|1|1");
    }

    @Test
    void aHeaderIsNoTurnAndIsReported() {
        Run run = read("""
                Sleep study, second wave

                Date: 3 May 2025
                Interviewer: Mira Holt
                Participant: P07
                Duration: 45:10

                Interviewer: Ready?
                Participant: Yes
                ---
                END OF INTERVIEW
                """);
        assertThat(turns(run)).containsExactly("Interviewer|Ready?", "Participant|Yes");
        assertThat(rows(run.execute(), TranscriptReader.REPORT, 0, 2))
                .contains(
                        "Line above the first turn|Interviewer: Mira Holt", "Line that is no speech|END OF INTERVIEW");
    }

    @Test
    void anUnknownFieldAboveTheTurnsIsAskedAbout() {
        assertThat(question(read("Ward: North\n" + TALK))).isEqualTo("not-speakers=Ward");
        assertThat(turns(read("Ward: North\n" + TALK).with(TranscriptReader.NOT_SPEAKERS, List.of("Ward"))))
                .hasSize(4);
    }

    @Test
    void aLongTextAboveTheFirstTurnGivesAWarning() {
        assertThat(read("So we began, as ever.\n".repeat(50) + TALK).execute().warnings())
                .singleElement()
                .asString()
                .startsWith("A long text above the first turn");
    }

    @Test
    void theBlocksOfTeamsAndOtterAreJoined() {
        assertThat(timed(read("""
                Weekly meeting
                March 3, 2025, 2:00PM
                12m 3s

                Holt, Mira started transcription

                Holt, Mira   0:03
                We met at 10:30
                Agenda: none.

                Holt, Mira   0:09
                So.

                tomas's phone   1:02:03
                Yes.

                Holt, Mira stopped transcription
                """)))
                .containsExactly("Holt, Mira|3|?|We met at 10:30 Agenda: none. So.", "tomas's phone|3723|?|Yes.");
    }

    @Test
    void numbersOfLinesAreTakenOff() {
        assertThat(turns(read("1 I: How many?\n2 R: About\n3 20 of them.\n4\n5 I: Good.")))
                .containsExactly("I|How many?", "R|About 20 of them.", "I|Good.");
    }

    @Test
    void namesInOtherScriptsAndInLowerCaseAreSpeakers() {
        assertThat(turns(read("访谈者：你好吗？\n王明：很好。\n访谈者：为什么？"))).containsExactly("访谈者|你好吗？", "王明|很好。", "访谈者|为什么？");
        assertThat(turns(read("mira: hi\ntom_b: hi\nmira: ok\ntom_b: bye")))
                .containsExactly("mira|hi", "tom_b|hi", "mira|ok", "tom_b|bye");
    }

    @Test
    void aFileWithNoSpeakersIsRefusedUntilOneIsNamed() {
        Run run = read("It was a long day.\n\nThe thing is: we waited.");
        assertThatThrownBy(run::execute).hasMessageStartingWith("No speakers were found in 1 file (\"a.txt\").");
        assertThat(turns(run.with(TranscriptReader.SOLE_SPEAKER, "P")))
                .containsExactly("P|It was a long day. The thing is: we waited.");
    }

    @Test
    void aMonologueLosesItsHeaderAndNothingBelowItsFirstSentence() {
        assertThat(turns(read("My diary\nDate: 3 May\n\nIt rained.\nSummary: wet.")
                        .with(TranscriptReader.SOLE_SPEAKER, "P")))
                .containsExactly("P|It rained. Summary: wet.");
    }

    @Test
    void aLabelInTheMiddleOfALineGivesAWarning() {
        assertThat(read(TALK + "Mira: And then? Tomas: We left.").execute().warnings())
                .singleElement()
                .asString()
                .startsWith("a.txt, turn 5: a speaker's label stands in the middle of a line");
    }

    @Test
    void wordFilesMayHaveBoldNamesOrATable() {
        String paragraphs = Stream.of("Mira", "Tomas", "Mira", "Tomas")
                .map(name -> "<p>" + bold(name) + WordFiles.run(" Yes.") + "</p>")
                .collect(Collectors.joining());
        String table = Stream.of("Speaker|Text", "Mira|Yes.", "Tomas|Yes.", "Mira|Yes.", "Tomas|Yes.")
                .map(row -> Stream.of(row.split("\\|", -1))
                        .map(cell -> "<tc><p>" + WordFiles.run(cell) + "</p></tc>")
                        .collect(Collectors.joining("", "<tr>", "</tr>")))
                .collect(Collectors.joining("", "<tbl>", "</tbl>"));
        for (String body : List.of(paragraphs, table)) {
            assertThat(turns(read(WordFiles.withBody("a.docx", body))))
                    .containsExactly("Mira|Yes.", "Tomas|Yes.", "Mira|Yes.", "Tomas|Yes.");
        }
    }
}
