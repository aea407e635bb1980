package org.lexitally.engine.internal.entries;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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

    private static final List<String> EVIDENCE =
            List.of("Similarity", "Count", "Example", "Catches", "Source Entry", "Confidence", "Reason");
    private static final Pattern ACCEPTS = Pattern.compile("(?i)accept(ed)?(\\P{L}.*)?");

    private enum Verdict {
        ACCEPTED,
        REJECTED,
        UNDECIDED,
        TIED
    }

    private final Table table;
    private final int entry;
    private final List<Judge> judges;

    private Review(Table table) {
        this.table = table;
        Columns columns = table.columns();
        DictionaryTable.check(columns);
        entry = columns.find(DictionaryTable.ENTRY).orElseThrow();
        List<Judge> all = IntStream.range(0, columns.size())
                .filter(i -> ACCEPTS.matcher(columns.get(i).name().strip()).matches())
                .mapToObj(i -> new Judge(columns.get(i).name(), i))
                .toList();
        var faults = new Faults();
        if (!all.isEmpty()) {
            table.read(row -> all.stream()
                    .filter(judge -> judge.observe(row) == Judge.Mark.UNKNOWN)
                    .forEach(judge -> faults.add(
                            row,
                            "the column \"" + judge.name + "\" has \"" + row.trimmed(judge.column)
                                    + "\", which is no mark. Write yes or no, or leave the cell empty.")));
        }
        faults.refuseIfAny();
        judges = all.stream().filter(Judge::hasMarks).toList();
    }

    static Review of(Table table) {
        return new Review(table);
    }

    /** The rows that the judges turned down. Undecided and tied rows are not among them. */
    public static Dictionary rejected(Table table) {
        return TableParser.parseAll(of(table).rows(Verdict.REJECTED), warning -> {});
    }

    /** The rows that count. Those are all of them where nobody has marked any. */
    public static Table accepted(Table table) {
        return of(table).accepted();
    }

    Table accepted() {
        return rows(Verdict.ACCEPTED);
    }

    /** Whether the column has marks or a suggestion's evidence, and so is not meant for scoring. */
    static boolean owns(String column) {
        return ACCEPTS.matcher(column.strip()).matches()
                || EVIDENCE.stream().anyMatch(column.strip()::equalsIgnoreCase);
    }

    private Verdict verdict(Row row) {
        boolean declaresCategory =
                row.trimmed(entry).isEmpty() && judges.stream().noneMatch(judge -> judge.marked(row));
        if (judges.isEmpty() || declaresCategory) {
            return Verdict.ACCEPTED;
        }
        int lead = judges.stream().mapToInt(judge -> judge.vote(row)).sum();
        if (lead != 0) {
            return lead > 0 ? Verdict.ACCEPTED : Verdict.REJECTED;
        }
        return judges.stream().allMatch(judge -> judge.vote(row) == 0) ? Verdict.UNDECIDED : Verdict.TIED;
    }

    private Table rows(Verdict wanted) {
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

    void report(Consumer<String> warnings) {
        if (!judges.isEmpty()) {
            report(Verdict.UNDECIDED, "has no mark, and is", "have no mark, and are", warnings);
            report(Verdict.TIED, "has a tied vote, and is", "have a tied vote, and are", warnings);
        }
    }

    private void report(Verdict verdict, String one, String many, Consumer<String> warnings) {
        List<String> entries = new ArrayList<>();
        rows(verdict).read(row -> entries.add(row.trimmed(entry)));
        if (!entries.isEmpty()) {
            warnings.accept(Counted.of(entries.size(), "entry " + one, "entries " + many) + " left out: "
                    + Suggestion.list(entries) + ".");
        }
    }
}
