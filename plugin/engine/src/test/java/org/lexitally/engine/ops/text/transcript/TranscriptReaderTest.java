package org.lexitally.engine.ops.text.transcript;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lexitally.engine.ops.text.transcript.Readings.read;
import static org.lexitally.engine.ops.text.transcript.Readings.rows;
import static org.lexitally.engine.ops.text.transcript.Readings.text;
import static org.lexitally.engine.ops.text.transcript.Readings.turns;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;

class TranscriptReaderTest {
    private static final String NOTES =
            "R: So [Laughs] I (my sister too) went (long pause) to ((door)) [the\nshop] (barks) *sighs* now.";
    private static final String TALK = "Interviewer: Why?\nP1: Because.\nInterviewer: And?\nP1: That is all.";

    @Test
    void wordsInParenthesesAreSpeechUnlessTheyAreAKnownNote() {
        assertThat(turns(read(NOTES))).containsExactly("R|So I (my sister too) went to (barks) now.");
        assertThat(turns(read(NOTES).with(TranscriptReader.MORE_NOTES, List.of(" Barks"))))
                .containsExactly("R|So I (my sister too) went to now.");
        assertThat(turns(read(NOTES).with(TranscriptReader.NOTES, Notes.KNOWN)))
                .containsExactly("R|So I (my sister too) went to ((door)) [the shop] (barks) now.");
        assertThat(turns(read(NOTES).with(TranscriptReader.NOTES, Notes.ALL))).containsExactly("R|So I went to now.");
        assertThat(turns(read(NOTES).with(TranscriptReader.NOTES, Notes.NONE)))
                .containsExactly(NOTES.replace(": ", "|").replace('\n', ' '));
    }

    @Test
    void theReportCountsWhatWasTakenOutAndWhatWasKept() {
        Run.Result result = read("I: Yes [sighs] [inaudible 0:12] (I think) [00:01:00] so [inaudible 1:30].\nR: [nods]")
                .execute();
        assertThat(rows(result, TranscriptReader.REPORT, 0, 1, 2, 3, 4))
                .containsExactly(
                        "Speaker label|taken out|?|2|a.txt",
                        "Time stamp|taken out|?|1|a.txt",
                        "Known note|taken out|[inaudible]|2|a.txt",
                        "Known note|taken out|[sighs]|1|a.txt",
                        "Known note|taken out|[nods]|1|a.txt",
                        "Turn with no text left|taken out|?|1|a.txt",
                        "Words in brackets|kept as speech|(i think)|1|a.txt");
    }

    @Test
    void muchSpeechInSquareBracketsGivesAWarning() {
        Run run = read("I: And [then you went home]\nR: [no I stayed there] all day.\n".repeat(10));
        assertThat(run.execute().warnings()).singleElement().asString().startsWith("Much text in brackets");
        assertThat(turns(run.with(TranscriptReader.NOTES, Notes.KNOWN))).hasSize(20);
    }

    @Test
    void labelsAndTimeStampsCanBeKept() {
        assertThat(turns(read("R: So [00:01:00] yes.")
                        .with(TranscriptReader.KEEP_LABELS, true)
                        .with(TranscriptReader.KEEP_TIMES, true)))
                .containsExactly("R|R: So [00:01:00] yes.");
    }

    @Test
    void aSpeakerWhoIsLeftOutKeepsTheirPlaceInTheNumbersAndInTheSecondTable() {
        Run.Result result = read(text("a.txt", TALK), text("b.txt", "P2: Alone here."))
                .with(TranscriptReader.LEAVE_OUT, List.of("interviewer"))
                .execute();
        assertThat(rows(result, TranscriptReader.TURNS, 0, 1, 2))
                .containsExactly("a.txt|2|P1", "a.txt|4|P1", "b.txt|1|P2");
        assertThat(rows(result, TranscriptReader.SPEAKER_TABLE, 0, 1, 2, 3, 4, 5))
                .containsExactly("Interviewer|1|2|2|a.txt|yes", "P1|1|2|4|a.txt|no", "P2|1|1|2|b.txt|no");
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void aNameToLeaveOutMustBeInAFileAndItsMisspellingGivesAWarning() {
        assertThatThrownBy(read(TALK).with(TranscriptReader.LEAVE_OUT, List.of("Intervewer"))::execute)
                .hasMessage("No file has the speaker \"Intervewer\". Did you mean \"Interviewer\"?");
        assertThat(read(TALK + "\nIntervewer: Thanks.")
                        .with(TranscriptReader.LEAVE_OUT, List.of("Interviewer"))
                        .execute()
                        .warnings())
                .singleElement()
                .asString()
                .startsWith("\"Interviewer\" is left out, and \"Intervewer\" is not.");
    }

    @Test
    void filesOfOneNameAreCalledByTheirPathsAndNoneIsReadTwice() {
        Run run = read(
                text("x/a.txt", "I: One."),
                text("y/a.txt", "I: Two."),
                text("x/b.txt", "I: Three."),
                text("./x/b.txt", "I: Three."));
        assertThat(rows(run.execute(), TranscriptReader.TURNS, 0)).containsExactly("x/a.txt", "y/a.txt", "b.txt");
    }

    @Test
    void aFolderGivesItsTranscriptsAndWarnsOfOtherDocuments(@TempDir Path folder) throws IOException {
        for (String name : List.of("p10.txt", "p2.VTT", "p2.m4a", "~$p3.docx", "p4.pdf")) {
            Files.createFile(folder.resolve(name));
        }
        List<String> warnings = new ArrayList<>();
        assertThat(TranscriptSource.namesIn(folder, warnings::add)).containsExactly("p2.VTT", "p10.txt");
        assertThat(warnings).singleElement().asString().contains("1 file (\"p4.pdf\")");
    }

    @Test
    void otherFormatsAreRefusedAndAnEmptyFileGivesAWarning() {
        assertThatThrownBy(read("{\\rtf1 I: Why?}")::execute).hasMessageContaining("a format that is not read");
        assertThat(read("\n").execute().warnings()).containsExactly("There is no speech in 1 file (\"a.txt\").");
    }

    @Test
    void aTableGivesATranscriptForEachRowWithItsColumnsGuessed() {
        var table = new MemoryTable(Columns.of(Column.text("Filepath"), Column.text("Title"), Column.text("Content")))
                .add("/data/a.pdf", "First", "\n\nI: Why?\n\nR: So.\n")
                .add(null, "Second", "I: When?");
        Run run = Run.of(TranscriptReader.OPERATION).with(TranscriptReader.TABLE, table);
        assertThat(rows(run.execute(), TranscriptReader.TURNS, 0, 2, 5))
                .containsExactly("/data/a.pdf|I|Why?", "/data/a.pdf|R|So.", "Row1|I|When?");
        table.add("/data/a.pdf", "Third", "R: More.");
        assertThatThrownBy(run::execute).hasMessageContaining("an earlier row is called \"/data/a.pdf\" too");
    }

    @Test
    void laterOperationsGuessTheTextTheSpeakerAndTheConversation() {
        Columns columns = read(TALK).execute().table(TranscriptReader.TURNS).columns();
        assertThat(columns.names()).containsExactly("File", "Turn", "Speaker", "Start", "End", "text");
        assertThat(Guess.textCandidates(columns)).containsExactly("text");
        assertThat(Guess.speaker(columns)).hasValue("Speaker");
        assertThat(Guess.conversation(columns)).hasValue("File");
    }
}
