package org.lexitally.engine.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.lexitally.engine.dictionary.ByCategory;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Faults;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.Decimals;
import org.lexitally.engine.table.Row;
import org.lexitally.engine.table.Suggestion;
import org.lexitally.engine.table.Table;

/** Reads LIWC-22's .dicx format: a column of entries, and a column for each category with an X or a weight. */
final class DicxParser {
    private static final String ENTRY_COLUMN = "DicTerm";

    private final Table table;
    private final Origin origin;
    private final int entryColumn;
    private final Faults faults = new Faults();
    private final Decimals decimals = new Decimals();
    private final List<Category> categories = new ArrayList<>();
    private final List<String> uncategorized = new ArrayList<>();
    /** Where all numbers are 0 or 1, they are marks, and 0 means that the entry is not in the category. */
    private boolean onlyMarks = true;

    private DicxParser(Table table, Origin origin) {
        this.table = table;
        this.origin = origin;
        entryColumn = table.columns().find(ENTRY_COLUMN).orElse(0);
        table.columns().names().forEach(name -> categories.add(Category.parse(name)));
    }

    static boolean recognizes(Columns columns) {
        return columns.find(ENTRY_COLUMN).isPresent();
    }

    static Dictionary parse(Table table, Origin origin, Consumer<String> warnings) {
        return new DicxParser(table, origin).parse(warnings);
    }

    private Dictionary parse(Consumer<String> warnings) {
        List<Category> declared = new ArrayList<>(categories);
        declared.remove(entryColumn);
        declared.removeIf(category -> category.fault().isPresent());
        var entries = new ByCategory(origin, declared);
        table.read(this::observe);
        table.read(row -> readEntry(row, entries));
        faults.refuseIfAny();
        if (!uncategorized.isEmpty()) {
            warnings.accept(Counted.of(
                            uncategorized.size(),
                            "entry is in no category, and is",
                            "entries are in no category, and are")
                    + " left out: " + Suggestion.list(uncategorized) + ".");
        }
        return entries.dictionary();
    }

    private void observe(Row row) {
        for (int column = 0; column < categories.size(); column++) {
            String cell = row.text(column);
            if (column != entryColumn && cell != null && decimals.observe(cell) && onlyMarks) {
                onlyMarks = cell.strip().matches("[01]([.,]0+)?");
            }
        }
    }

    private void readEntry(Row row, ByCategory entries) {
        String text = row.trimmed(entryColumn);
        if (text.isEmpty()) {
            faults.add(row.place(), "the row has categories but no entry. Add the entry, or remove the row.");
        }
        Entry.fault(text).ifPresent(fault -> faults.add(row.place(), fault));
        boolean placed = false;
        for (int column = 0; column < categories.size(); column++) {
            double weight = column == entryColumn ? Double.NaN : weight(row, column);
            if (!Double.isNaN(weight) && (weight != 0 || !onlyMarks)) {
                categories.get(column).fault().ifPresent(fault -> faults.add(row.place(), fault));
                entries.add(origin.liwcEntry(categories.get(column), text, weight, null));
                placed = true;
            }
        }
        if (!placed) {
            uncategorized.add(text);
        }
    }

    private double weight(Row row, int column) {
        String cell = row.trimmed(column);
        if (cell.isEmpty() || cell.equalsIgnoreCase("x")) {
            return cell.isEmpty() ? Double.NaN : 1;
        }
        String name = table.columns().get(column).name();
        double weight = Decimals.isNumber(cell) ? decimals.parse(cell, row, name) : Double.NaN;
        if (!Double.isFinite(weight) && !cell.equals("NA")) {
            faults.add(
                    row.place(),
                    "\"" + cell + "\" in column \"" + name
                            + "\" is not X or a number. Correct it, or leave the cell empty.");
        }
        return weight;
    }
}
