package org.lexitally.cli;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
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
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.csv.CsvTable;
import org.lexitally.engine.internal.csv.JsonRecords;
import org.lexitally.engine.internal.csv.SheetRecords;
import org.lexitally.engine.text.TextSettings;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The table that a command's plain arguments name: one file in some format, or files of text. */
final class FirstInput {
    enum Format {
        /** By the file's name, or by its start where that is JSON. */
        AUTO,
        CSV,
        XLSX,
        JSONL,
        /** The whole file is one text. */
        TEXT
    }

    static final Setting<Format> FORMAT = Setting.of(
            "read-as", "Read as", Format.AUTO, "The input's format, where its name does not tell it, as with a pipe.");
    static final Setting<Boolean> HEADER = Setting.of(
            "header",
            "Header",
            true,
            "No row names the columns, so they are called 1, 2 and so on. A .txt file then has one text a line.");
    static final List<Setting<?>> SETTINGS = List.of(HEADER, SheetRecords.SHEET, JsonRecords.FIELDS, FORMAT);

    private static final Pattern TABLE_NAME =
            Pattern.compile("(?is).*\\.(csv|tsv|tab|xlsx|jsonl?|ndjson)(\\.gz|\\.zst)?");

    /** How an object with a key opens, which no header of a table and no prose does. */
    private static final Pattern JSON_START = Pattern.compile("\\s*\\{\\s*\"[^\"]*\"\\s*:");

    private static final int JSON_START_CHARACTERS = 200;

    final Table table;
    private final OperationCommand command;
    private final Operation operation;
    private final Settings given;
    private final Settings reading;
    private final boolean readsTexts;
    private @Nullable InputFile file;

    FirstInput(OperationCommand command, Operation operation, Settings given, List<String> arguments) {
        this.command = command;
        this.operation = operation;
        this.given = given;
        reading = SettingFlag.read(SETTINGS, command.spec);
        readsTexts = readsTexts(operation);
        Table opened = arguments.size() > 1 ? documents(arguments) : open(arguments.get(0));
        table = opened instanceof CsvTable csv
                        && command.hasNumbers(operation.inputs().get(0))
                ? csv.withNumbers()
                : opened;
    }

    /** The plain argument of a command, which may be several files where the operation reads texts. */
    static PositionalParamSpec argument(Operation operation) {
        Input first = operation.inputs().get(0);
        boolean texts = readsTexts(operation);
        return PositionalParamSpec.builder()
                .type(String[].class)
                .index(texts ? "0..*" : "0")
                .paramLabel("IN")
                .arity((first.is(Input.Trait.OPTIONAL) ? "0.." : "1..") + (texts ? "*" : "1"))
                .required(!first.is(Input.Trait.OPTIONAL))
                .description(first.help()
                        + " CSV, .xlsx or JSON Lines, or - for standard input. A .gz or .zst file is unpacked."
                        + (texts ? " Or .txt, .docx and .pdf files or their folder, with a row for each file." : ""))
                .build();
    }

    private static boolean readsTexts(Operation operation) {
        return operation.settings().stream().anyMatch(FirstInput::isTextColumn);
    }

    private static boolean isTextColumn(Setting<?> setting) {
        return setting.key().equals(TextSettings.TEXT_COLUMN.key());
    }

    private Table open(String name) {
        Format format = reading.get(FORMAT) == Format.AUTO ? format(name) : reading.get(FORMAT);
        if (format != Format.XLSX && reading.has(SheetRecords.SHEET)) {
            throw new InputException(name + " is not read as a workbook, so it has no sheets.", FORMAT);
        }
        List<String> fields = reading.get(JsonRecords.FIELDS);
        if (format != Format.JSONL && !fields.isEmpty()) {
            throw new InputException(name + " is not read as JSON Lines, so it has no keys to choose.", FORMAT);
        }
        if (format == Format.TEXT) {
            return documents(List.of(name));
        }
        boolean streams = format == Format.CSV || !fields.isEmpty();
        file = command.file(name, streams && operation.inputs().get(0).is(Input.Trait.ONE_PASS));
        TextFile text = file.text();
        Predicate<Columns> header = reading.get(HEADER) ? header() : null;
        if (format == Format.JSONL) {
            return CsvTable.open(new JsonRecords(text, fields, command.main::warn));
        }
        if (format == Format.XLSX) {
            return CsvTable.open(new SheetRecords(text, reading.get(SheetRecords.SHEET)), header, command.main::warn);
        }
        if (readsTexts
                && reading.get(FORMAT) == Format.AUTO
                && named().isEmpty()
                && !TABLE_NAME.matcher(name).matches()) {
            if (header == null) {
                return CsvTable.ofLines(text);
            }
            if (Documents.isDocument(name)
                    && !CsvTable.hasHeader(
                            text, columns -> columns.find(Documents.TEXT).isPresent())) {
                return documents(List.of(name));
            }
        }
        return CsvTable.open(text, header, CsvTable.ShortRows.ARE_REFUSED, command.main::warn);
    }

    /** A .txt file may still turn out to be one text. */
    private Format format(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (readsTexts && (new File(name).isDirectory() || lower.endsWith(".docx") || lower.endsWith(".pdf"))) {
            return Format.TEXT;
        }
        if (lower.endsWith(".xlsx")) {
            return Format.XLSX;
        }
        boolean json = TABLE_NAME.matcher(name).matches()
                ? TextFile.unpacked(lower).matches("(?s).*\\.(jsonl?|ndjson)")
                : !name.equals("-") && new File(name).isFile() && startsAsJson(name);
        return json ? Format.JSONL : Format.CSV;
    }

    /** Archives of posts have names such as RC_2020-01.zst. */
    private boolean startsAsJson(String name) {
        try (Reader text = command.file(name, false).text().reader()) {
            return JSON_START
                    .matcher(TextFile.next(text, JSON_START_CHARACTERS))
                    .lookingAt();
        } catch (IOException reportedByTheReader) {
            return false;
        }
    }

    private Table documents(List<String> arguments) {
        for (String name : arguments) {
            OperationCommand.refuseIf(
                    !readsTexts || name.equals("-") || (arguments.size() > 1 && isTable(name)),
                    name
                            + " cannot be read as one of the files of text. Name one table, or else .txt, .docx and .pdf files.");
        }
        return new Documents(
                arguments, name -> command.file(name, false).text(), !reading.get(HEADER), command.main::warn);
    }

    private static boolean isTable(String name) {
        return TABLE_NAME.matcher(name).matches() || (TextFile.isPacked(name) && !Documents.isDocument(name));
    }

    /** The columns that the flags name. A list of them counts only where no single one is named. */
    private List<?> named() {
        List<Object> values = operation.settings().stream()
                .filter(setting -> setting.kind() == Setting.Kind.COLUMN)
                .<Object>map(given::get)
                .filter(value -> !value.equals("") && !value.equals(List.of()))
                .toList();
        List<?> single = values.stream().filter(String.class::isInstance).toList();
        return !single.isEmpty() || values.isEmpty() ? single : (List<?>) values.get(0);
    }

    /** Tells the header from a title above it: it has the columns that were named, or else a name that is usual. */
    private Predicate<Columns> header() {
        List<?> named = named();
        if (!named.isEmpty()) {
            return columns -> named.stream()
                    .allMatch(name -> columns.find(name.toString()).isPresent());
        }
        return columns -> operation.settings().stream()
                .anyMatch(setting -> isTextColumn(setting)
                        ? Guess.hasTextName(columns)
                        : !setting.candidates(columns, given).isEmpty());
    }

    /** The settings with the node's guesses, of which it tells those that are not evident from a column's name. */
    Settings guess() {
        Columns columns = table.columns();
        // A column that is called text holds the texts whatever its first rows show, so these need not be read twice.
        String text = operation.guess(given, columns, doubt -> {}).get(TextSettings.TEXT_COLUMN);
        boolean known = given.has(TextSettings.TEXT_COLUMN) || text.strip().equalsIgnoreCase(Documents.TEXT);
        Settings guessed = operation.guess(given, known ? columns : Content.of(table), doubt -> {
            throw doubt;
        });
        if (readsTexts
                && !known
                && reading.get(HEADER)
                && !Guess.hasTextName(columns)
                && (columns.size() == 1 || columns.names().stream().anyMatch(Decimals::isNumber))) {
            throw InputException.question(
                    "The first row, " + Suggestion.list(columns.names()) + ", may be data. Then add "
                            + SettingFlag.name(HEADER) + ". It may also be the header.",
                    List.of(Proposal.of(TextSettings.TEXT_COLUMN, guessed.get(TextSettings.TEXT_COLUMN))));
        }
        String taken = operation.settings().stream()
                .filter(setting -> guessed.has(setting) && !given.has(setting))
                .map(setting -> Proposal.of(setting, guessed.get(setting).toString()))
                .filter(guess ->
                        !guess.argument().key().startsWith(guess.value().strip().toLowerCase(Locale.ROOT)))
                .map(Hints::flag)
                .collect(Collectors.joining(" "));
        if (!taken.isEmpty()) {
            command.main.note("Guessed: " + taken);
        }
        if (file != null) {
            file.expectLastPass();
        }
        return guessed;
    }

    /** The table, whose reading shows on a terminal how far it has come. */
    Table reportingTo(Progress progress) {
        ProgressLine line = command.main.progress;
        Supplier<OptionalDouble> share =
                table instanceof Documents documents ? documents::share : Objects.requireNonNull(file)::share;
        return !line.isOn()
                ? table
                : new Table() {
                    @Override
                    public Columns columns() {
                        return table.columns();
                    }

                    @Override
                    public void read(Consumer<Row> action) {
                        table.read(row -> {
                            action.accept(row);
                            share.get().ifPresentOrElse(progress::reached, () -> line.show(row::place));
                        });
                    }
                };
    }
}
