package org.lexitally.engine.ops.text.transcript;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.text.transcript.Readings.read;
import static org.lexitally.engine.ops.text.transcript.Readings.rows;
import static org.lexitally.engine.ops.text.transcript.Readings.text;
import static org.lexitally.engine.ops.text.transcript.Readings.turns;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.file.TextFile;

class PublicTranscriptsTest {
    private static TextFile file(String name) {
        Path path = PublicData.file("transcripts/" + name);
        return new TextFile(name, () -> Files.newInputStream(path), UTF_8);
    }

    private static List<String> speakers(Run run) {
        Run.Result result = run.execute();
        assertThat(result.warnings()).isEmpty();
        return rows(result, TranscriptReader.SPEAKER_TABLE, 0, 2);
    }

    /** The labels were counted with grep. Two cues have none, and stand between two of the first speaker's. */
    @Test
    void theZoomMeetingHasItsCuesAndTurns() {
        assertThat(speakers(read(file("meeting.vtt")).with(TranscriptReader.JOIN, false)))
                .map(row -> row.replaceAll(".*\\|", ""))
                .containsExactly("47", "3", "7", "242", "1");
        assertThat(turns(read(file("meeting.vtt")))).hasSize(30);
    }

    @Test
    void theDebateHasATurnForEachLabel() {
        assertThat(speakers(read(file("pres.deb1.docx"))))
                .map(row -> row.replaceAll(".*\\|", ""))
                .containsExactly("46", "27", "36");
        assertThat(turns(read(file("pres.deb1.docx")))).noneMatch(turn -> turn.contains("CROSSTALK"));
    }

    @Test
    void theClassroomHasFourTurnsBelowItsHeader() {
        assertThat(speakers(read(file("trans2.docx"))))
                .containsExactly("Multiple Students|1", "Researcher 2|1", "Teacher 4|2");
    }

    @ParameterizedTest
    @EnumSource(TranscriptLayout.class)
    void annoMiWrittenOutAndReadBackGivesItsOwnTurns(TranscriptLayout layout) throws IOException {
        Map<String, List<TranscriptLayout.Said>> sessions = annoMi(layout == TranscriptLayout.CHAT);
        List<String> expected = new ArrayList<>();
        sessions.forEach((session, turns) -> turns.forEach(turn -> expected.add(
                String.join("|", session, turn.speaker(), layout.hasTimes() ? "" + turn.second() : "?", turn.text()))));
        Run.Result result = read(sessions.entrySet().stream()
                        .map(session -> layout.write(session.getKey(), session.getValue()))
                        .toArray(TextFile[]::new))
                .with(TranscriptReader.NOTES, Notes.NONE)
                .with(TranscriptReader.KEEP_TIMES, true)
                .with(TranscriptReader.JOIN, false)
                .execute(TranscriptReader.TURNS);
        List<String> found = rows(result, TranscriptReader.TURNS, 0, 2, 3, 5);
        assertThat(expected).hasSize(9_699);
        for (int i = 0; i < expected.size(); i++) {
            assertThat(found.get(i)).isEqualTo(expected.get(i));
        }
        assertThat(found).hasSameSizeAs(expected);
        assertThat(result.warnings()).isEmpty();
    }

    /** In CHAT, brackets, colons and 0 are codes, so its texts are written without them. */
    private static Map<String, List<TranscriptLayout.Said>> annoMi(boolean forChat) throws IOException {
        Map<String, List<TranscriptLayout.Said>> sessions = new LinkedHashMap<>();
        try (var csv =
                CsvReader.builder().ofNamedCsvRecord(file("annomi.csv.gz").reader())) {
            for (var row : csv) {
                int second = Stream.of(row.getField("timestamp").split(":", -1))
                        .mapToInt(Integer::parseInt)
                        .reduce(0, (sum, part) -> 60 * sum + part);
                String text = row.getField("utterance_text");
                text = forChat
                        ? text.replaceAll("[\\[\\]:]", "")
                                .replaceAll("\\b0\\b", "zero")
                                .replaceAll(" +(?=[.,?!]+( |$))", "")
                        : text;
                sessions.computeIfAbsent("s" + row.getField("transcript_id"), any -> new ArrayList<>())
                        .add(new TranscriptLayout.Said(
                                row.getField("interlocutor"),
                                second,
                                text.replaceAll("\\s+", " ").strip()));
            }
        }
        return sessions;
    }
}
