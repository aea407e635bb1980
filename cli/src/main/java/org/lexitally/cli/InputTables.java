package org.lexitally.cli;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Content;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.csv.CsvTable;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

/** The inputs that a command line names, as tables, and the settings with the guesses that they allow. */
final class InputTables {
    private final OperationCommand command;
    private final Map<String, Table> byKey = new HashMap<>();
    private Settings settings;
    private @Nullable Table first;
    private @Nullable InputFile firstFile;

    InputTables(OperationCommand command, Operation operation, Settings given) {
        this.command = command;
        settings = given;
        for (Input input : operation.inputs().stream().skip(1).toList()) {
            Object named = command.<Object>flag(SettingFlag.name(input), Optional.empty());
            if (named instanceof String[] sources && input.key().equals(StopWords.INPUT.key())) {
                readStopWords(List.of(sources));
            } else if (named instanceof String[] sources) {
                byKey.put(input.key(), DictionaryTable.of(command.dictionaries.read(List.of(sources))));
            } else if (named instanceof String file) {
                byKey.put(input.key(), read(input, file));
            }
        }
        String file = operation.inputs().isEmpty()
                ? null
                : command.spec.positionalParameters().get(0).getValue();
        if (file != null) {
            readFirst(operation, file);
        }
    }

    /** Dictionaries and stop words may come from several sources, and in more formats than CSV. */
    static boolean takesSeveral(Input input) {
        return input.key().equals(DictionaryTable.INPUT.key()) || input.key().equals(StopWords.INPUT.key());
    }

    private void readStopWords(List<String> lists) {
        Predicate<String> builtIn = "builtin"::equalsIgnoreCase;
        settings = settings.with(StopWords.DROP_BUILT_IN, lists.stream().anyMatch(builtIn));
        lists.stream()
                .filter(builtIn.negate())
                .map(list -> StopWords.read(command.dictionaries.file(list), command.main::warn))
                .reduce(StopWords::plus)
                .ifPresent(words -> byKey.put(StopWords.INPUT.key(), words.table()));
    }

    /** A table with no numbers is a list that someone typed, and is read as dictionaries are. */
    private Table read(Input input, String file) {
        Predicate<Columns> isHeader = columns -> {
            try {
                input.check().accept(columns);
                return true;
            } catch (InputException mistake) {
                return false;
            }
        };
        return command.hasNumbers(input)
                ? CsvTable.open(
                                command.file(file, false).text(),
                                isHeader,
                                CsvTable.ShortRows.ARE_REFUSED,
                                command.main::warn)
                        .withNumbers()
                : CsvTable.open(
                        command.dictionaries.file(file), isHeader, CsvTable.ShortRows.ARE_PADDED, command.main::warn);
    }

    private void readFirst(Operation operation, String name) {
        Input input = operation.inputs().get(0);
        InputFile file = command.file(name, input.is(Input.Trait.ONE_PASS));
        CsvTable csv =
                CsvTable.open(file.text(), header(operation), CsvTable.ShortRows.ARE_REFUSED, command.main::warn);
        Table table = command.hasNumbers(input) ? csv.withNumbers() : csv;
        // A column that is called text holds the texts whatever its first rows show, so these need not be read twice.
        String text = operation.guess(settings, table.columns(), doubt -> {}).get(TextSettings.TEXT_COLUMN);
        boolean known = settings.has(TextSettings.TEXT_COLUMN) || text.strip().equalsIgnoreCase("text");
        Settings guessed = operation.guess(settings, known ? table.columns() : Content.of(table), doubt -> {
            throw doubt;
        });
        String taken = operation.settings().stream()
                .filter(setting -> guessed.has(setting) && !settings.has(setting))
                .map(setting -> Proposal.of(setting, guessed.get(setting).toString()))
                .filter(guess ->
                        !guess.argument().key().startsWith(guess.value().strip().toLowerCase(Locale.ROOT)))
                .map(Hints::flag)
                .collect(Collectors.joining(" "));
        if (!taken.isEmpty()) {
            command.main.note("Guessed: " + taken);
        }
        settings = guessed;
        file.expectLastPass();
        byKey.put(input.key(), table);
        first = table;
        firstFile = file;
    }

    /** Tells the header from a title above it: it has the columns that were named, or else a name that is usual. */
    private Predicate<Columns> header(Operation operation) {
        List<Object> values = operation.settings().stream()
                .filter(setting -> setting.kind() == Setting.Kind.COLUMN)
                .<Object>map(settings::get)
                .filter(value -> !value.equals("") && !value.equals(List.of()))
                .toList();
        List<?> single = values.stream().filter(String.class::isInstance).toList();
        List<?> named = !single.isEmpty() || values.isEmpty() ? single : (List<?>) values.get(0);
        if (!named.isEmpty()) {
            return columns -> named.stream()
                    .allMatch(name -> columns.find(name.toString()).isPresent());
        }
        return columns -> operation.settings().stream()
                .anyMatch(setting -> setting.key().equals(TextSettings.TEXT_COLUMN.key())
                        ? Guess.hasTextName(columns)
                        : !setting.candidates(columns, settings).isEmpty());
    }

    Settings settings() {
        return settings;
    }

    /** The input, or null where it is not named. On a terminal, reading the first one shows how far it has come. */
    @Nullable
    Table find(Input input, Progress progress) {
        Table table = byKey.get(input.key());
        InputFile file = firstFile;
        ProgressLine line = command.main.progress;
        if (table == null || file == null || !table.equals(first) || !line.isOn()) {
            return table;
        }
        return new Table() {
            @Override
            public Columns columns() {
                return table.columns();
            }

            @Override
            public void read(Consumer<Row> action) {
                table.read(row -> {
                    action.accept(row);
                    file.share().ifPresentOrElse(progress::reached, () -> line.show(row::place));
                });
            }
        };
    }
}
