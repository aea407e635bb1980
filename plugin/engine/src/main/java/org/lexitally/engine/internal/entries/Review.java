package org.lexitally.engine.internal.entries;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;

/** What the judges of a table of suggested entries decided. Each has a column of marks, and the majority wins. */
public final class Review {
    /** The empty column that ends a table of suggestions. */
    public static final String ACCEPT = "Accept";

    /** What a spreadsheet leaves of an entry that it took for a formula. */
    private static final Pattern ERROR_VALUE = Pattern.compile("#[¿¡]?[\\p{Lu}/0]+[?!]|#N/A|Err:\\d+");

    enum Verdict {
        ACCEPTED,
        REJECTED,
        UNDECIDED,
        TIED
    }

    final Panel panel;
    private final Table table;
    private final int entry;

    /** For a table in any layout that has its entries in this column. */
    public Review(Table table, int entry, Panel panel) {
        this.table = table;
        this.entry = entry;
        this.panel = panel;
    }

    /** For a dictionary table, whose judges are known by their columns' names and marks. */
    public static Review of(Table table) {
        return of(table, null);
    }

    /** For a dictionary table, with the judges' columns where the user chose them. */
    public static Review of(Table table, @Nullable List<Integer> judges) {
        Columns columns = table.columns();
        DictionaryTable.check(columns);
        List<Integer> spare = IntStream.range(0, columns.size())
                .filter(i -> DictionaryTable.COLUMNS.find(columns.get(i).name()).isEmpty())
                .boxed()
                .toList();
        return new Review(table, columns.find(DictionaryTable.ENTRY).orElseThrow(), new Panel(table, spare, judges));
    }

    /** The rows of a dictionary table that the judges turned down. Undecided and tied rows are not among them. */
    public Dictionary rejected() {
        return TableParser.parse(rows(Verdict.REJECTED), panel, warning -> {});
    }

    /** The rows of a dictionary table that count. Those are all of them where nobody has marked any. */
    public Table accepted() {
        return rows(Verdict.ACCEPTED);
    }

    public boolean accepts(Row row) {
        return verdict(row) == Verdict.ACCEPTED;
    }

    private Verdict verdict(Row row) {
        // A row with no entry only declares its category, and needs no mark.
        if (panel.judges.isEmpty() || (row.trimmed(entry).isEmpty() && !panel.marked(row))) {
            return Verdict.ACCEPTED;
        }
        int lead = panel.judges.stream().mapToInt(judge -> judge.vote(row)).sum();
        if (lead != 0) {
            return lead > 0 ? Verdict.ACCEPTED : Verdict.REJECTED;
        }
        return panel.judges.stream().allMatch(judge -> judge.vote(row) == 0) ? Verdict.UNDECIDED : Verdict.TIED;
    }

    Table rows(Verdict wanted) {
        return new Table() {
            @Override
            public Columns columns() {
                return table.columns();
            }

            @Override
            public void read(Consumer<Row> action) {
                table.read(row -> {
                    if (verdict(row) == wanted) {
                        action.accept(row);
                    }
                });
            }
        };
    }

    /** Warns of what the judges may not have meant. A plain yes or no gets no warning. */
    public void report(Consumer<String> warnings) {
        panel.report(warnings);
        if (!panel.judges.isEmpty()) {
            var tally = new Tally();
            table.read(tally::add);
            tally.report(warnings);
        }
    }

    /** A row's category with its language, and its entry. */
    private record Item(String category, String text, String condition) {}

    private final class Tally {
        private final OptionalInt category = table.columns().find(DictionaryTable.CATEGORY);
        private final OptionalInt language = table.columns().find(DictionaryTable.LANGUAGE);
        private final OptionalInt condition = table.columns().find(DictionaryTable.CONDITION);
        private final List<String> undecided = new ArrayList<>();
        private final List<String> tied = new ArrayList<>();
        private final List<String> partlyJudged = new ArrayList<>();
        private final List<String> unsuggested = new ArrayList<>();
        private final List<String> damaged = new ArrayList<>();
        private final Set<Item> accepted = new HashSet<>();
        private final Set<Item> rejected = new LinkedHashSet<>();
        private final Set<String> categories = new LinkedHashSet<>();
        private String path = "";

        private static String cell(Row row, OptionalInt column) {
            return column.isPresent() ? row.trimmed(column.getAsInt()) : "";
        }

        void add(Row row) {
            // In a sheet, a blank category repeats the one above.
            path = cell(row, category).isEmpty() ? path : cell(row, category);
            String text = row.trimmed(entry);
            if (text.isEmpty()) {
                return;
            }
            String tag = cell(row, language);
            var item = new Item(tag.isEmpty() ? path : path + " (" + tag + ")", text, cell(row, condition));
            if (!path.isEmpty()) {
                categories.add(item.category);
            }
            Verdict verdict = verdict(row);
            switch (verdict) {
                case ACCEPTED -> accepted.add(item);
                case REJECTED -> rejected.add(item);
                case TIED -> tied.add(text);
                default -> undecided.add(text);
            }
            if (verdict == Verdict.REJECTED && !panel.marked(row) && panel.lacksEvidence(row)) {
                unsuggested.add(text);
            }
            if (verdict == Verdict.ACCEPTED && ERROR_VALUE.matcher(text).matches()) {
                damaged.add(text);
            }
            boolean decided = verdict == Verdict.ACCEPTED || verdict == Verdict.REJECTED;
            int lead = panel.judges.stream().mapToInt(judge -> judge.vote(row)).sum();
            if (decided
                    && panel.judges.stream()
                                    .filter(judge -> judge.vote(row) == 0)
                                    .count()
                            >= Math.abs(lead)) {
                partlyJudged.add(text);
            }
        }

        void report(Consumer<String> warnings) {
            warn(undecided, "has no mark, and is left out", "have no mark, and are left out", warnings);
            warn(tied, "has a tied vote, and is left out", "have a tied vote, and are left out", warnings);
            warn(
                    partlyJudged,
                    "was decided without a judge whose mark could change that",
                    "were decided without a judge whose mark could change that",
                    warnings);
            warn(
                    unsuggested,
                    "that is no suggestion has no mark, and is left out",
                    "that are no suggestions have no mark, and are left out",
                    warnings);
            warn(
                    rejected.stream().filter(accepted::contains).map(Item::text).toList(),
                    "is rejected in one row, and counts since another accepts it",
                    "are rejected in one row, and count since another accepts them",
                    warnings);
            warn(
                    damaged,
                    "was lost in a spreadsheet. Type it again",
                    "were lost in a spreadsheet. Type them again",
                    warnings);
            accepted.forEach(item -> categories.remove(item.category));
            if (!categories.isEmpty()) {
                warnings.accept("No entry is accepted in "
                        + Counted.of(categories.size(), "category", "categories") + ": " + Suggestion.list(categories)
                        + ".");
            }
        }

        private static void warn(List<String> entries, String one, String many, Consumer<String> warnings) {
            if (!entries.isEmpty()) {
                warnings.accept(Counted.of(entries.size(), "entry " + one, "entries " + many) + ": "
                        + Suggestion.list(entries) + ".");
            }
        }
    }
}
