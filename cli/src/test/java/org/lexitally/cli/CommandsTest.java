package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class CommandsTest {
    private static CommandLine commands(String... args) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        return Commands.of(new Main(InputStream.nullInputStream(), nowhere, nowhere), args)
                .setCaseInsensitiveEnumValuesAllowed(true);
    }

    static Set<String> names() {
        return commands().getSubcommands().keySet();
    }

    @ParameterizedTest
    @MethodSource("names")
    void bothHelpsHaveAnExampleThatTheCommandTakes(String name) {
        CommandLine command = commands(name).getSubcommands().get(name);
        String example = command.getCommandSpec().usageMessage().footer()[0];

        assertThat(command.getUsageMessage()).endsWith(example + System.lineSeparator());
        assertThat(commands().getUsageMessage()).contains(example);
        assertThat(commands(name)
                        .parseArgs(example.replaceFirst("^lexitally ", "").split(" "))
                        .subcommand()
                        .commandSpec()
                        .name())
                .isEqualTo(name);
    }
}
