package org.lexitally.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.lexitally.engine.Version;
import org.lexitally.engine.api.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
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

    final InputStream in;
    final OutputStream out;
    final ProgressLine progress;
    private final PrintWriter err;

    /** Worded at the start, while there is memory for it. */
    private final String memoryAdvice = Hints.moreMemory(Runtime.getRuntime().maxMemory());

    private boolean outOfMemory;

    Main(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = out;
        this.err = new PrintWriter(err, true, StandardCharsets.UTF_8);
        // Java cannot tell whether standard error is a terminal, so the launcher says it.
        boolean terminal = Boolean.getBoolean("lexitally.terminal");
        progress = new ProgressLine(this.err, terminal, System::currentTimeMillis);
    }

    public static void main(String[] args) {
        // Otherwise Java connects to the screen to draw a plot, and fails if it cannot.
        System.setProperty("java.awt.headless", "true");
        // System.out would hide a failed write, and with it a result that was cut short.
        var main = new Main(System.in, new FileOutputStream(FileDescriptor.out), System.err);
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> System.exit(main.crashed(failure)));
        System.exit(main.run(args));
    }

    /** Returns the exit status. */
    int run(String... args) {
        return Commands.of(this, args)
                .setOut(new PrintWriter(out, true, StandardCharsets.UTF_8))
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, given) -> usageMistake(mistake))
                .setExecutionStrategy(this::execute)
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure, command))
                .execute(args);
    }

    private int execute(ParseResult parsed) {
        ParseResult command = parsed.subcommand();
        if (command != null && !command.isUsageHelpRequested() && !command.isVersionHelpRequested()) {
            try {
                OutputFlags.check(command);
            } catch (InputException mistake) {
                return failed(mistake, command.commandSpec().commandLine());
            }
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    private int failed(Exception failure, CommandLine command) {
        if (failure instanceof InputException mistake) {
            err.println("lexitally: " + mistake.getMessage() + Hints.of(mistake, command.getCommandSpec()));
            return USER_MISTAKE;
        }
        if (failure instanceof OutputFile.Failure unwritten) {
            err.println("lexitally: " + unwritten.getMessage());
            return 1;
        }
        return crashed(failure);
    }

    /** Reports a failure that no command expects, on any thread. Several threads may run out of memory at once. */
    private synchronized int crashed(Throwable failure) {
        Throwable cause = failure;
        while (cause != null && !(cause instanceof OutOfMemoryError)) {
            cause = cause.getCause();
        }
        if (cause != null && !outOfMemory) {
            err.println(memoryAdvice);
            outOfMemory = true;
        }
        if (outOfMemory) {
            return USER_MISTAKE;
        }
        failure.printStackTrace(err);
        return 1;
    }

    void warn(String warning) {
        note("Warning: " + warning);
    }

    void note(String note) {
        progress.clear();
        err.println(note);
    }

    private int usageMistake(ParameterException mistake) {
        err.println("lexitally: " + String.valueOf(mistake.getMessage()).replaceFirst("^Error: ", ""));
        if (!UnmatchedArgumentException.printSuggestions(mistake, err)) {
            err.println("See " + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
        }
        return USER_MISTAKE;
    }

    static final class Release implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Lexitally " + Version.CURRENT};
        }
    }
}
