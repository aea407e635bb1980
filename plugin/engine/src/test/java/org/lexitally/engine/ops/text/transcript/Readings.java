package org.lexitally.engine.ops.text.transcript;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.file.TextFile;

/** Runs the reader, and gives its tables as lines. All samples in these tests are model-written, and name nobody real. */
final class Readings {
    private Readings() {}

    static TextFile text(String name, String text) {
        return new TextFile(name, () -> new ByteArrayInputStream(text.getBytes(UTF_8)), UTF_8);
    }

    static Run read(String text) {
        return read(text("a.txt", text));
    }

    static Run read(TextFile... files) {
        return Run.of(TranscriptReader.OPERATION)
                .with(TranscriptReader.SOURCES, List.of((encoding, warnings) -> List.of(files)));
    }

    /** Speaker and text of each turn, from a run that gives no warning. */
    static List<String> turns(Run run) {
        return quietly(run, 2, 5);
    }

    /** Speaker, start, end and text. */
    static List<String> timed(Run run) {
        return quietly(run, 2, 3, 4, 5);
    }

    private static List<String> quietly(Run run, int... columns) {
        Run.Result result = run.execute();
        assertThat(result.warnings()).isEmpty();
        return rows(result, TranscriptReader.TURNS, columns);
    }

    /** These columns with a bar between them. A missing cell is a question mark. */
    static List<String> rows(Run.Result result, Output output, int... columns) {
        return result.table(output).rows().stream()
                .map(row -> IntStream.of(columns)
                        .mapToObj(column ->
                                Objects.toString(row.text(column), "?").replaceFirst("^(\\d+)\\.0$", "$1"))
                        .collect(Collectors.joining("|")))
                .toList();
    }

    /** What the refusal proposes, as {@code setting=values}. */
    static String question(Run run) {
        var advice = catchThrowableOfType(InputException.class, run::execute)
                .advice()
                .get(0);
        return advice.argument().key() + "=" + advice.value();
    }
}
