package org.lexitally.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.DictionaryTable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/**
 * Makes a command of an operation. Its first input is the plain argument, and each other input and each setting is a
 * flag. {@code --table} chooses the table that goes to {@code --out}, and each other output has a flag for its file.
 */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
class OperationCommand extends CsvCommand {
    private static final int MOST_THREADS = 1024;
    private static final String TABLE = "--table";
    private static final String METHODS = "--methods";
    private static final String THREADS = "--threads";

    @Spec
    CommandSpec spec;

    final DictionaryFlags dictionaries = new DictionaryFlags(this);
    private final List<Operation> operations;

    /** A command with several operations has the flags of all, and overrides {@link #operation}. */
    OperationCommand(Operation... operations) {
        this.operations = List.of(operations);
    }

    /** The one that runs. */
    Operation operation() {
        return operations.get(0);
    }

    /** Adds what the command's own flags give, and refuses flags that do not go together. */
    Settings complete(Settings flags) {
        return flags;
    }

    /** The table that goes to {@code --out}, for this value of {@code --table}, which is empty where there is none. */
    Output table(String name) {
        List<Output> tables = tables(operation());
        return tables.stream()
                .filter(table -> name.isEmpty() || table.key().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InputException("There is no table \"" + name + "\". Give " + TABLE + " one of "
                        + tables.stream().map(Output::key).collect(Collectors.joining(", ")) + "."));
    }

    /** Whether the input's numeric columns must be found. */
    boolean hasNumbers(Input input) {
        return input.is(Input.Trait.NUMBERS);
    }

    /** An input after the first that the command reads in its own way, where it does and the input is named. */
    Optional<Table> readOwn(Input input) {
        return Optional.empty();
    }

    /** Whether a result repeats the texts of files that it was given. */
    boolean keepsText() {
        return true;
    }

    /** Comes after a run, with each fact that it published. */
    private void published(String name, Supplier<String> value) {
        if (flag(METHODS, false) && List.of("methods", Methods.PARAGRAPH).contains(name)) {
            main.note(value.get());
        }
    }

    private static List<Output> tables(Operation operation) {
        return operation.outputs().stream().filter(Output::isTable).toList();
    }

    /** Adds the flags. One that the command has declared itself stays as it is. */
    @Override
    final void declare(CommandSpec command) {
        Consumer<OptionSpec> add = flag -> {
            if (command.findOption(flag.longestName()) == null) {
                command.addOption(flag);
            }
        };
        if (!operations.get(0).inputs().isEmpty()) {
            command.addPositional(FirstInput.argument(operations.get(0)));
            FirstInput.SETTINGS.stream().map(SettingFlag::of).forEach(add);
        }
        for (Operation operation : operations) {
            operation.inputs().stream()
                    .skip(1)
                    .forEach(input -> add.accept(OptionSpec.builder(SettingFlag.name(input))
                            .type(InputTables.takesSeveral(input) ? String[].class : String.class)
                            .paramLabel(InputTables.takesSeveral(input) ? "SOURCE" : "FILE")
                            .required(!input.is(Input.Trait.OPTIONAL) && operations.size() == 1)
                            .description(input.help())
                            .build()));
            operation.settings().stream()
                    .filter(setting -> setting.kind() != Setting.Kind.SUPPLIED)
                    .map(SettingFlag::of)
                    .forEach(add);
        }
        List<Output> outputs = operations.get(0).outputs();
        List<Output> tables = tables(operations.get(0));
        if (tables.size() > 1) {
            String[] lines = Stream.concat(
                            Stream.of("The result for --out. Default: "
                                    + tables.get(0).key() + "."),
                            tables.stream().map(table -> table.key() + ": " + table.help()))
                    .toArray(String[]::new);
            add.accept(OptionSpec.builder(TABLE)
                    .type(String.class)
                    .paramLabel("NAME")
                    .description(lines)
                    .build());
        }
        for (Output output : outputs.size() > 1 ? outputs : List.<Output>of()) {
            add.accept(OptionSpec.builder(OutputFlags.name(output))
                    .type(Path.class)
                    .paramLabel("FILE")
                    .userObject(output)
                    .description(
                            output.isTable() ? "Also write " + TABLE + " " + output.key() + " here." : output.help())
                    .build());
        }
        if (operations.get(0).hasMethods()) {
            add.accept(OptionSpec.builder(METHODS)
                    .type(boolean.class)
                    .description(
                            "Also give a paragraph for a paper's methods section, with every setting that changes a number.")
                    .build());
        }
        if (command.findOption(SettingFlag.name(DictionaryTable.INPUT)) != null) {
            dictionaries.declare(command);
            add.accept(OptionSpec.builder(THREADS)
                    .type(Integer.class)
                    .paramLabel("N")
                    .description("Default: one for each processor.")
                    .build());
        }
    }

    /** A flag's value, or {@code otherwise} where it was not given. */
    final <T> T flag(String name, T otherwise) {
        return spec.commandLine().getParseResult().matchedOptionValue(name, otherwise);
    }

    final boolean has(String flag) {
        return spec.commandLine().getParseResult().hasMatchedOption(flag);
    }

    static void refuseIf(boolean mistaken, String message) {
        if (mistaken) {
            throw new InputException(message);
        }
    }

    @Override
    public final void run() {
        int threads = flag(THREADS, Runtime.getRuntime().availableProcessors());
        refuseIf(
                threads < 1 || threads > MOST_THREADS,
                THREADS + " is " + threads + ". Give a number from 1 to " + MOST_THREADS + ".");
        Operation operation = operation();
        Settings given = complete(SettingFlag.read(operation.settings(), spec));
        List<Destination> destinations = new ArrayList<>(List.of(new Destination(table(flag(TABLE, "")), out)));
        for (Output output : operation.outputs()) {
            if (has(OutputFlags.name(output))) {
                refuseIf(
                        output.equals(destinations.get(0).output()),
                        "The table " + output.key() + " goes to --out already. Choose another with " + TABLE + ".");
                destinations.add(new Destination(output, flag(OutputFlags.name(output), Path.of(""))));
            }
        }
        var inputs = new InputTables(this, operation, given);
        ExecutorService pool = Executors.newFixedThreadPool(Math.max(1, threads - 1));
        try {
            new CommandContext(main, inputs, new Workers(threads, pool))
                    .run(operation, destinations)
                    .forEach(this::published);
        } finally {
            pool.shutdownNow();
            main.progress.clear();
        }
    }
}
