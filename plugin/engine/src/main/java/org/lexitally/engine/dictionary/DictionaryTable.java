package org.lexitally.engine.dictionary;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.entries.TableParser;

/** A dictionary as users see, edit and store it. The columns' names and meanings are a stored format. */
public final class DictionaryTable {
    public static final String CATEGORY = "Category";
    public static final String ENTRY = "Entry";
    public static final String LANGUAGE = "Language";
    public static final String WEIGHT = "Weight";
    public static final String DICTIONARY = "Dictionary";
    public static final String MATCH = "Match";
    public static final String OVERLAP = "Overlap";
    public static final String CONDITION = "Condition";

    public static final Columns COLUMNS = Columns.of(
            Column.text(CATEGORY),
            Column.text(ENTRY),
            Column.text(LANGUAGE),
            Column.number(WEIGHT),
            Column.text(DICTIONARY),
            Column.text(MATCH),
            Column.text(OVERLAP),
            Column.text(CONDITION));

    /** How a command is told a dictionary. */
    public static final String SOURCES = "[LANG=]FILE in any dictionary format,"
            + " [LANG,LANG=]builtin:lexitally[@EDITION][:content|:function], or [LANG,LANG=]builtin:emotions[@EDITION].";

    public static final Input INPUT = Input.of("dictionary", "Dictionary", SOURCES + " Repeat it for each.")
            .checkedBy(DictionaryTable::check);

    public static final Output OUTPUT = Output.table("dictionary", "one row for each entry and category.");

    private DictionaryTable() {}

    /** Refuses a table that is no dictionary, or in which a misspelt column would be passed over without effect. */
    public static void check(Columns columns) {
        var others = columns.names().stream()
                .filter(name -> COLUMNS.find(name).isEmpty())
                .toList();
        for (String name : COLUMNS.names()) {
            if (columns.find(name).isPresent()) {
                continue;
            }
            var near = others.stream().filter(other -> isSlipOf(name, other)).findFirst();
            if (near.isPresent()) {
                throw new InputException(
                        "The dictionary has a column \"" + near.get() + "\". Did you mean \"" + name
                                + "\"? Rename the column, or remove it.",
                        DictionaryTable.INPUT);
            }
            if (name.equals(CATEGORY) || name.equals(ENTRY)) {
                throw new InputException(
                        "A dictionary needs the columns Category and Entry, and this table has "
                                + (columns.size() == 0 ? "no columns" : Suggestion.list(columns.names())) + ".",
                        DictionaryTable.INPUT);
            }
        }
    }

    private static boolean isSlipOf(String name, String other) {
        String lower = other.strip().toLowerCase(Locale.ROOT);
        return Suggestion.isNear(name, other)
                || lower.startsWith(name.toLowerCase(Locale.ROOT) + " (#")
                || (name.equals(LANGUAGE) && lower.equals("lang"));
    }

    public static Dictionary read(Table table, Consumer<String> warnings) {
        if (table instanceof Entries entries) {
            return entries.dictionary();
        }
        Parsed parsed = table.made(Parsed.class, () -> {
            List<String> told = new ArrayList<>();
            return new Parsed(TableParser.parse(table, told::add), List.copyOf(told));
        });
        parsed.warnings().forEach(warnings);
        return parsed.dictionary();
    }

    private record Parsed(Dictionary dictionary, List<String> warnings) {}

    /** The dictionary at an operation's {@link #INPUT}. */
    public static Dictionary read(Context context) {
        return read(context.table(INPUT, 0.05), context::warn);
    }

    /** The same where its rows are known, for a planner whose columns depend on them. */
    public static Optional<Dictionary> preview(Context context) {
        return context.preview(INPUT).map(table -> read(table, context::warn));
    }

    /** A view, so that a large dictionary is not held twice. */
    public static Table of(Dictionary dictionary) {
        return new Entries(dictionary);
    }

    private record Entries(Dictionary dictionary) implements Table {
        @Override
        public Columns columns() {
            return COLUMNS;
        }

        @Override
        public void read(Consumer<Row> action) {
            int index = 0;
            for (Entry entry : dictionary.entries()) {
                action.accept(new EntryRow(entry, index++));
            }
        }
    }

    private record EntryRow(Entry entry, int index) implements Row {
        @Override
        public String id() {
            return "Row" + index;
        }

        @Override
        public @Nullable String text(int column) {
            Object cell =
                    switch (COLUMNS.get(column).name()) {
                        case CATEGORY -> entry.category();
                        case ENTRY -> entry.text();
                        case LANGUAGE -> entry.language();
                        case WEIGHT -> entry.weight();
                        case DICTIONARY -> entry.dictionary().isEmpty() ? null : entry.dictionary();
                        case MATCH -> entry.match();
                        case OVERLAP -> entry.overlap();
                        default -> entry.condition();
                    };
            return cell == null ? null : cell.toString();
        }

        @Override
        public double number(int column) {
            return entry.weight();
        }

        @Override
        public String place() {
            return "The entry \"" + entry.text() + '"';
        }
    }
}
