package org.lexitally.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.lexitally.engine.Version;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code lexitally} command. */
@Command(
        name = "lexitally",
        description = "Scores texts in many languages with dictionaries, and tests whether the scores can be compared.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Release.class,
        scope = ScopeType.INHERIT)
public final class Main {
    private static final int USER_MISTAKE = 2;
    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            DictionaryCommand.class,
            CheckCommand.class,
            ScoreCommand.class,
            SentimentCommand.class,
            StandardizeCommand.class,
            AgreementCommand.class,
            DifferencesCommand.class,
            MatchingLawCommand.class);

    final InputStream in;
    final OutputStream out;
    private final PrintWriter err;

    Main(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = out;
        this.err = new PrintWriter(err, true, StandardCharsets.UTF_8);
    }

    public static void main(String[] args) {
        // System.out would hide a failed write, and with it a result that was cut short.
        System.exit(new Main(System.in, new FileOutputStream(FileDescriptor.out), System.err).run(args));
    }

    /** Returns the exit status. */
    int run(String... args) {
        return commands(args)
                .setOut(new PrintWriter(out, true, StandardCharsets.UTF_8))
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, given) -> usageMistake(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (failure instanceof InputException mistake) {
                        String hint = mistake.option()
                                .map(option -> " (See " + flag(option) + ".)")
                                .orElse("");
                        err.println("lexitally: " + mistake.getMessage() + hint);
                        return USER_MISTAKE;
                    }
                    if (failure instanceof Output.Failure unwritten) {
                        err.println("lexitally: " + unwritten.getMessage());
                        return 1;
                    }
                    throw failure;
                })
                .execute(args);
    }

    /** Reading every command's options takes a tenth of a second, so a run reads those of its own alone. */
    private CommandLine commands(String... args) {
        var commands = new CommandLine(this);
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> args.length > 0
                        && command.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        (named.isEmpty() ? COMMANDS : named).forEach(commands::addSubcommand);
        return commands;
    }

    void warn(String warning) {
        err.println("Warning: " + warning);
    }

    void note(String note) {
        err.println(note);
    }

    private int usageMistake(ParameterException mistake) {
        err.println("lexitally: " + String.valueOf(mistake.getMessage()).replaceFirst("^Error: ", ""));
        if (!UnmatchedArgumentException.printSuggestions(mistake, err)) {
            err.println("See " + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
        }
        return USER_MISTAKE;
    }

    private static String flag(Option option) {
        return switch (option) {
            case DICTIONARY -> "--dictionary";
            case ENCODING -> "--encoding, or for dictionaries alone --dictionary-encoding";
            case VARIABLES -> "--columns";
            case FORMAT -> "--dictionary-format";
            case SEPARATOR -> "--dictionary-separator";
            case TARGET_FORMAT -> "--to";
            default -> "--" + option.name().toLowerCase(Locale.ROOT).replace('_', '-');
        };
    }

    static final class Release implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Lexitally " + Version.CURRENT};
        }
    }
}
