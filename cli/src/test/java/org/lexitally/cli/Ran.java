package org.lexitally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A command that has run in the test's own Java, with its exit status and what it printed. */
record Ran(int status, String out, String err) {
    static Ran of(String input, String... arguments) {
        return run(input, arguments, new ByteArrayOutputStream(), new ByteArrayOutputStream());
    }

    /** Both {@link #out} and {@link #err} have all that it printed, in order, as a terminal shows it. */
    static Ran together(String input, String... arguments) {
        var printed = new ByteArrayOutputStream();
        return run(input, arguments, printed, printed);
    }

    /** The arguments of a line in which {@code ~} stands for the folder. */
    static String[] words(String line, Path folder) {
        return Stream.of(line.split(" "))
                .map(word -> word.replace("~", folder.toString()))
                .toArray(String[]::new);
    }

    private static Ran run(String input, String[] arguments, ByteArrayOutputStream out, ByteArrayOutputStream err) {
        int status = new Main(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err).run(arguments);
        return new Ran(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The output of a run that must have ended with this status. */
    String expecting(int expected) {
        assertThat(status).as("%s", err).isEqualTo(expected);
        return out;
    }
}
