package org.lexitally.engine.ops.text.transcript;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.lexitally.engine.ops.text.transcript.Readings.read;
import static org.lexitally.engine.ops.text.transcript.Readings.rows;
import static org.lexitally.engine.ops.text.transcript.Readings.text;
import static org.lexitally.engine.ops.text.transcript.Readings.turns;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Run;

class TranscriptPropertiesTest {
    private static final List<String> NAMES = List.of("Mira", "Tomas Berg", "P07", "Dr. Ines de Wit", "Zoë", "HOST");
    private static final List<String> WORDS = List.of(
            "we waited and it was long so I said well Mira Lisbon 10:30 R&D thing: rule: Remember: Note: yes. why? (maybe) 42 café"
                    .split(" "));
    private static final List<String> PIECES = List.of(
            "\n|\n\n|\t| |:|Mira|I|WEBVTT|00:00:01.000| --> |1:02|<v A>|</v>|[|]|(|)|*CHI:\t|@Begin|%|\u0015|1_2|[/]|[: a]|<|>|&=|&#x110000;|&amp;|**|$1|\\|7|#|-|."
                    .split("\\|"));

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<TranscriptLayout.Said> conversation(Random random) {
        List<TranscriptLayout.Said> turns = new ArrayList<>();
        for (int i = random.nextInt(1, 30); i > 0; i--) {
            String text = Stream.generate(() -> any(WORDS, random))
                    .limit(random.nextInt(25))
                    .collect(Collectors.joining(" "));
            turns.add(
                    new TranscriptLayout.Said(any(NAMES, random), 7 * turns.size(), ("So " + text).strip() + " then."));
        }
        return turns;
    }

    /** With no help the reader may ask, but it never gives other turns than those that were written. */
    @ParameterizedTest
    @EnumSource(value = TranscriptLayout.class, names = "CHAT", mode = EnumSource.Mode.EXCLUDE)
    void aConversationIsReadRightOrAskedAboutAndAListOfSpeakersAnswers(TranscriptLayout layout) {
        int asked = 0;
        for (int seed = 0; seed < 100; seed++) {
            List<TranscriptLayout.Said> written = conversation(new Random(seed));
            List<String> expected = written.stream()
                    .map(turn -> turn.speaker() + "|" + turn.text())
                    .toList();
            Run run = read(layout.write("a", written)).with(TranscriptReader.JOIN, false);
            try {
                assertIterableEquals(expected, rows(run.execute(), TranscriptReader.TURNS, 2, 5), "seed " + seed);
            } catch (InputException question) {
                asked++;
            }
            assertIterableEquals(
                    expected,
                    rows(run.with(TranscriptReader.SPEAKERS, NAMES).execute(), TranscriptReader.TURNS, 2, 5),
                    "seed " + seed);
        }
        // Every sixth word has a colon, so wrapped text is often in doubt. Asking each time would prove nothing.
        assertThat(asked).isLessThan(80);
    }

    @Test
    void anyTextGivesTurnsThatAreNotBlankOrARefusalThatNamesTheFile() {
        var random = new Random(17);
        for (int i = 0; i < 3_000; i++) {
            String text = Stream.generate(() -> any(PIECES, random))
                    .limit(random.nextInt(30))
                    .collect(Collectors.joining());
            try {
                Run.Result result =
                        read(text).with(TranscriptReader.SOLE_SPEAKER, "P").execute();
                assertThat(rows(result, TranscriptReader.TURNS, 5)).as(text).noneMatch(String::isBlank);
            } catch (InputException refusal) {
                assertThat(refusal).as(text).hasMessageStartingWith("a.txt");
            }
        }
    }
}
