package org.lexitally.cli;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.ops.text.translate.Translator;
import picocli.CommandLine.Model.CommandSpec;

/** Says what to change on the command line after an error. */
final class Hints {
    private static final double GIGABYTE = 1 << 30;

    private Hints() {}

    /** What follows the error's message, which is nothing where the command has no flag for this setting. */
    static String of(InputException mistake, CommandSpec command) {
        return mistake.advice().isEmpty()
                ? mistake.argument().map(argument -> of(argument, command)).orElse("")
                : mistake.advice().stream()
                        .map(Hints::flag)
                        .collect(Collectors.joining(" ", "\nIf that is right, add: ", ""));
    }

    static String flag(Proposal proposal) {
        return SettingFlag.name(proposal.argument()) + " " + quoted(proposal.value());
    }

    /** Single quote marks keep a value as it is in sh and in PowerShell. */
    private static String quoted(String value) {
        return value.matches("[\\p{L}\\p{N}_./:-]+")
                ? value
                : value.contains("'") ? '"' + value + '"' : "'" + value + "'";
    }

    private static String of(Argument argument, CommandSpec command) {
        if (argument.equals(Translator.KEY)) {
            return " (The key is read from the environment variable " + TranslateCommand.KEY_VARIABLE + ".)";
        }
        List<String> flags = Stream.of(SettingFlag.name(argument), "--dictionary-" + argument.key())
                .filter(flag -> command.findOption(flag) != null)
                .toList();
        return flags.isEmpty() ? "" : " (See " + String.join(", or for dictionaries alone ", flags) + ".)";
    }

    /** The message for a run that needed more than these bytes of memory. */
    static String moreMemory(long bytes) {
        String setting = "-Xmx" + (long) Math.ceil(2 * bytes / GIGABYTE) + "g";
        return "lexitally: Java ran out of memory. Give it more with the environment variable JAVA_OPTS, as in"
                + " \"export JAVA_OPTS=" + setting + "\" (PowerShell: \"$env:JAVA_OPTS='" + setting
                + "'\"), and run the"
                + " command again.";
    }
}
