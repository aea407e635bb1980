package org.lexitally.engine.internal.negation;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.text.Language;

/** Cues as users see, edit and store them. The columns' names and meanings are a stored format. Only Cue is required. */
public final class CueTable {
    public static final Columns COLUMNS = Columns.of(
            Column.text("Cue"),
            Column.text("Role"),
            Column.text("Language"),
            Column.integer("Before"),
            Column.integer("After"),
            Column.number("Factor"));

    /** The widest scope, in words. It must be far less than the overlap between two portions of a long text. */
    private static final int WIDEST = 100;

    private static final int LONGEST_CUE = 200;
    private static final int LARGEST_FACTOR = 100;

    private final Columns columns;
    private final Decimals decimals = new Decimals();

    private CueTable(Columns columns) {
        this.columns = columns;
    }

    /** Refuses a table that holds no cues, or in which a misspelt column would be passed over without effect. */
    public static void check(Columns table) {
        for (String name : COLUMNS.names()) {
            for (String other : table.names()) {
                if (table.find(name).isEmpty() && COLUMNS.find(other).isEmpty() && Suggestion.isNear(name, other)) {
                    throw new InputException(
                            "The cues have a column \"" + other + "\". Did you mean \"" + name + "\"?", Cues.INPUT);
                }
            }
        }
        if (table.find("Cue").isEmpty()) {
            throw new InputException(
                    "A table of cues needs a column Cue, and this one has " + Suggestion.list(table.names()) + ".",
                    Cues.INPUT);
        }
    }

    public static List<Cue> read(Table table) {
        check(table.columns());
        var reader = new CueTable(table.columns());
        Map<List<Object>, Cue> cues = new LinkedHashMap<>();
        table.read(row -> {
            if (!reader.cell(row, "Cue").isEmpty()) {
                Cue cue = reader.cue(row);
                Cue same = cues.putIfAbsent(Arrays.asList(cue.text(), cue.language()), cue);
                if (same != null && !same.equals(cue)) {
                    throw refusal(row, "\"" + cue.text() + "\" stands twice, with different values. Keep one row.");
                }
            }
        });
        if (cues.isEmpty()) {
            throw new InputException("The table of cues has no cue.", Cues.INPUT);
        }
        return List.copyOf(cues.values());
    }

    public static Table of(List<Cue> cues) {
        var table = new MemoryTable(COLUMNS);
        cues.forEach(cue -> table.add(cue.text(), cue.role(), cue.language(), cue.before(), cue.after(), cue.factor()));
        return table;
    }

    private Cue cue(Row row) {
        CueRole role = role(row);
        var cue = new Cue(
                cell(row, "Cue"),
                role,
                language(row),
                words(row, "Before", 0),
                words(row, "After", role.usualAfter()),
                number(row, "Factor", role.usualFactor()));
        if (cue.text().length() > LONGEST_CUE) {
            throw refusal(row, "a cue may have " + LONGEST_CUE + " characters. Give each a row of its own.");
        }
        if (cue.parts().size() > 2 || cue.parts().contains("")) {
            throw refusal(row, "\"" + cue.text() + "\" may have one gap, between words, as in ne … pas.");
        }
        if (cue.factor() <= 0 || cue.factor() > LARGEST_FACTOR) {
            throw refusal(
                    row,
                    "Factor is " + cell(row, "Factor") + ". Give a number above 0, up to " + LARGEST_FACTOR
                            + ". A negator turns the sign by itself.");
        }
        return cue;
    }

    private CueRole role(Row row) {
        String name = cell(row, "Role");
        for (CueRole role : CueRole.values()) {
            if (name.isEmpty() ? role == CueRole.NEGATOR : name.equalsIgnoreCase(role.name())) {
                return role;
            }
        }
        List<String> known = Stream.of(CueRole.values()).map(CueRole::toString).toList();
        throw refusal(row, "there is no role \"" + name + "\". " + Suggestion.among(known, name));
    }

    private @Nullable Language language(Row row) {
        String label = cell(row, "Language");
        return label.isEmpty() ? null : Language.parse(label).orElseThrow(() -> refusal(row, Language.unknown(label)));
    }

    private int words(Row row, String column, int usual) {
        double words = number(row, column, usual);
        if (words < 0 || words > WIDEST || words != Math.rint(words)) {
            throw refusal(
                    row, column + " is " + cell(row, column) + ". Give a number of words from 0 to " + WIDEST + ".");
        }
        return (int) words;
    }

    private double number(Row row, String column, double usual) {
        String cell = cell(row, column);
        decimals.observe(cell);
        double value = decimals.parse(cell, row, column);
        return Double.isNaN(value) ? usual : value;
    }

    private String cell(Row row, String column) {
        OptionalInt index = columns.find(column);
        return index.isPresent() ? row.trimmed(index.getAsInt()) : "";
    }

    private static InputException refusal(Row row, String problem) {
        return new InputException(row.place() + " of the cues: " + problem, Cues.INPUT);
    }
}
