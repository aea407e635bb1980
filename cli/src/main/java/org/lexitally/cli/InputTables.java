package org.lexitally.cli;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.csv.CsvTable;
import org.lexitally.engine.text.StopWords;

/** The inputs that a command line names, as tables, and the settings with the guesses that they allow. */
final class InputTables {
    private final OperationCommand command;
    private final Map<String, Table> byKey = new HashMap<>();
    private Settings settings;
    private @Nullable FirstInput first;
    private final String firstKey;

    InputTables(OperationCommand command, Operation operation, Settings given) {
        this.command = command;
        settings = given;
        for (Input input : operation.inputs().stream().skip(1).toList()) {
            Object named = command.<Object>flag(SettingFlag.name(input), Optional.empty());
            Optional<Table> own = command.readOwn(input);
            if (own.isPresent()) {
                byKey.put(input.key(), own.get());
            } else if (named instanceof String[] sources && input.key().equals(StopWords.INPUT.key())) {
                readStopWords(List.of(sources));
            } else if (named instanceof String[] sources) {
                byKey.put(input.key(), DictionaryTable.of(command.dictionaries.read(List.of(sources))));
            } else if (named instanceof String file) {
                byKey.put(input.key(), read(input, file));
            }
        }
        firstKey = operation.inputs().stream().map(Input::key).findFirst().orElse("");
        String[] files = firstKey.isEmpty()
                ? null
                : command.spec.positionalParameters().get(0).getValue();
        if (files != null) {
            first = new FirstInput(command, operation, settings, List.of(files));
            settings = first.guess();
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
        Predicate<Columns> isHeader = input::fits;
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

    Settings settings() {
        return settings;
    }

    /** An output's columns, without the texts of whole files where the command leaves them out. */
    Schema shown(Schema schema) {
        boolean drops = first != null
                && first.table instanceof Documents documents
                && !documents.byLine
                && !command.keepsText();
        return new Schema(schema.fields().stream()
                .filter(field -> !(drops
                        && field.origin() == Schema.Origin.COPIED
                        && field.column().name().equals(Documents.TEXT)))
                .toList());
    }

    /** The input, or null where it is not named. */
    @Nullable
    Table find(Input input, Progress progress) {
        return first != null && input.key().equals(firstKey) ? first.reportingTo(progress) : byKey.get(input.key());
    }
}
