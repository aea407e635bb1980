package org.lexitally.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.ops.dictionary.write.DictionaryWriter.Target;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/**
 * Checks where a command's results would go, before it does any work. A result's flag is {@code --plot} or ends in
 * {@code -out}. Any other argument may name an input, so a new one needs no entry here.
 */
final class OutputFlags {
    private static final String PLOT = "--plot";
    private static final String OUT = "--out";

    private OutputFlags() {}

    /** The flag that names a file for this output. */
    static String name(Output output) {
        return output.key().equals("plot") ? PLOT : "--" + output.key() + "-out";
    }

    static void check(ParseResult command) {
        List<Path> taken = new ArrayList<>();
        if (!command.hasMatchedOption(OUT)) {
            taken.add(Path.of("-"));
        }
        for (OptionSpec option : command.matchedOptionsSet()) {
            if (isOutput(option)) {
                Path file = option.getValue();
                checkFormat(option, file, command);
                checkIsNoInput(option.longestName(), file, command);
                if (taken.stream().anyMatch(other -> isSamePlace(file, other))) {
                    throw new InputException(
                            "Two results would go to one place. Give " + option.longestName() + " a file of its own.");
                }
                taken.add(file);
            }
        }
    }

    private static boolean isOutput(ArgSpec argument) {
        return argument instanceof OptionSpec option
                && option.paramLabel().equals("FILE")
                && (option.longestName().equals(PLOT) || option.longestName().endsWith("-out"));
    }

    private static void checkFormat(OptionSpec option, Path file, ParseResult command) {
        String flag = option.longestName();
        Output.Kind kind = option.userObject() instanceof Output output ? output.kind() : Output.Kind.TABLE;
        OutputName name = OutputName.of(file);
        boolean fits;
        String remedy;
        if (kind == Output.Kind.PAGE) {
            fits = name.fitsPage();
            remedy = "Name an .html file.";
        } else if (kind == Output.Kind.PLOT || flag.equals(PLOT)) {
            fits = name.fitsPlot();
            remedy = "Name a .png or .svg file.";
        } else if (command.commandSpec().userObject() instanceof DictionaryCommand) {
            Optional<Target> named = Target.of("dictionary" + name.extension());
            Target chosen = command.matchedOptionValue("--to", Target.AUTO);
            if (chosen == Target.AUTO) {
                fits = name.fitsTable() || (named.isPresent() && !name.packed());
                remedy = "Name a .csv, .tsv, .dic, .dicx or .yml file. To pack one of the last three, add --to.";
            } else {
                String format = chosen.name().toLowerCase(Locale.ROOT);
                fits = name.fitsAnyText() || named.equals(Optional.of(chosen));
                remedy = "With --to " + format + ", name a ." + format + " file.";
            }
        } else {
            fits = name.fitsTable() || name.isWorkbook();
            remedy = "Name a .csv, .tsv or .xlsx file. Add .gz to pack one of the first two.";
        }
        if (!fits && !Files.isDirectory(file)) {
            throw new InputException(flag + " " + file + ": the result cannot be written as " + name.extension()
                    + (name.packed() ? ".gz. " : ". ") + remedy);
        }
    }

    private static void checkIsNoInput(String flag, Path file, ParseResult command) {
        if (OutputFile.isStandard(file) || !Files.isRegularFile(file)) {
            return;
        }
        for (ArgSpec argument : command.matchedArgs()) {
            for (String value : isOutput(argument) ? List.<String>of() : argument.originalStringValues()) {
                if (names(value, file)) {
                    throw new InputException(flag + " " + file + " would replace "
                            + (value.equals("-") ? "standard input" : value) + ", which this command reads. Give "
                            + flag
                            + " another file.");
                }
            }
        }
    }

    /** Whether the argument is this file, as {@code FILE}, as {@code LANG=FILE}, as its folder, or as {@code - < FILE}. */
    private static boolean names(String argument, Path file) {
        String input = argument.equals("-") ? "/dev/stdin" : argument;
        try {
            Path path = Path.of(new File(input).exists() ? input : input.substring(input.indexOf('=') + 1));
            return isSameFile(path, file)
                    || (Documents.isDocument(file.toString()) && isSameFile(path, file.resolveSibling(".")));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /** Also for files that do not exist yet. */
    private static boolean isSamePlace(Path one, Path other) {
        if (OutputFile.isStandard(one) || OutputFile.isStandard(other)) {
            return one.equals(other);
        }
        if (Files.exists(one)) {
            return Files.isRegularFile(one) && isSameFile(one, other);
        }
        // Windows and macOS take names that differ in case for one.
        return String.valueOf(one.getFileName()).equalsIgnoreCase(String.valueOf(other.getFileName()))
                && isSameFile(one.resolveSibling("."), other.resolveSibling("."));
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            // One of them does not exist, or is out of reach. Reading or writing it will say so.
            return false;
        }
    }
}
