package org.lexitally.engine.internal.entries;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.csv.FormulaGuard;

/** The judges of a table: which of its columns have their marks, and which only show them the evidence. */
public final class Panel {
    /** These names tell a table of suggestions from any other dictionary. */
    private static final Pattern TELLING = Pattern.compile("(?i)Similarity|Catches|Source[ ._]Entry");

    private static final Pattern EVIDENCE = Pattern.compile(TELLING + "|Count|Example|Confidence|Reason");
    private static final Pattern ACCEPT = Pattern.compile("(?is:accept(ed)?(\\P{L}.*)?)|Accept\\p{Lu}\\p{Ll}*");
    private static final Pattern ROLE =
            Pattern.compile("(?i)(rater|judge|coder|reviewer|annotator)(\\P{L}+\\p{L}?)?|(keep|include)\\P{L}*");

    /** Under these names a mark is no vote for the row: it says the opposite, raises a doubt or sums up the votes. */
    private static final Pattern NO_VOTE = Pattern.compile("(?is)(.*\\P{L})?(reject|remove|drop|delete|exclude|discard"
            + "|omit|no|not|bad|wrong|unsure|doubt|maybe|flag|check|done|agree|disagree|final|consensus|majority"
            + "|total|sum|vote|note|comment)(e?d|s|ment)?(\\P{L}.*)?");

    /** Remarks, and the numbers of the rows. */
    private static final Pattern NOTES = Pattern.compile("(?is).*(note|comment|remark).*|(row ?)?id|index|");

    final List<Judge> judges;
    private final boolean ofSuggestions;
    private final BitSet evidence = new BitSet();
    private final BitSet owned = new BitSet();
    private final List<Judge> guessed;
    private final List<Judge> idle;

    /**
     * @param spare the columns that play no part in scoring
     * @param chosen the judges' columns, or null where the user has not said which they are
     * @throws InputException where a column may be a judge's, or a judge's cell is no mark
     */
    public Panel(Table table, List<Integer> spare, @Nullable List<Integer> chosen) {
        Columns columns = table.columns();
        ofSuggestions =
                spare.stream().anyMatch(i -> marksSuggestions(columns.get(i).name()));
        spare.stream()
                .filter(i -> ofSuggestions && fits(EVIDENCE, columns.get(i).name()))
                .forEach(evidence::set);
        // Where only an Accept column tells of a review, the columns before it are the dictionary's own.
        boolean ours = spare.stream().anyMatch(i -> fits(TELLING, columns.get(i).name()));
        Stream<Integer> open =
                spare.stream().dropWhile(i -> !ours && !isAccept(columns.get(i).name()));
        List<Judge> candidates = Stream.concat(
                        chosen == null ? Stream.empty() : chosen.stream(), open.filter(i -> !evidence.get(i)))
                .distinct()
                .map(i -> new Judge(columns.get(i).name(), i))
                .toList();
        if (!candidates.isEmpty()) {
            table.read(row -> candidates.forEach(judge -> judge.observe(row)));
        }
        List<Judge> all = candidates.stream()
                .filter(judge -> chosen == null ? isNamed(judge) || judge.hasMarks() : chosen.contains(judge.column))
                .toList();
        judges = all.stream().filter(judge -> !judge.isEmpty()).toList();
        guessed = judges.stream()
                .filter(judge -> chosen == null && !isNamed(judge))
                .toList();
        idle = all.stream()
                .filter(judge -> judge.isEmpty() && !judge.name.strip().equalsIgnoreCase(Review.ACCEPT))
                .toList();
        owned.or(evidence);
        candidates.stream()
                .filter(judge -> all.contains(judge) || judge.hasMarks() || judge.isEmpty() || isNamed(judge))
                .forEach(judge -> owned.set(judge.column));
        if (chosen == null) {
            refuseDoubts(candidates);
        }
        refuseUnknownMarks(table);
    }

    /** Whether a table with a column of this name is one of suggestions. */
    public static boolean marksSuggestions(String column) {
        return isAccept(column) || fits(TELLING, column);
    }

    public static boolean isAccept(String column) {
        return fits(ACCEPT, column);
    }

    /** Whether most of the column's filled cells are marks. */
    public static boolean hasMarks(List<? extends Row> rows, int column) {
        var judge = new Judge("", column);
        rows.forEach(judge::observe);
        return judge.hasMarks();
    }

    private static boolean fits(Pattern names, String column) {
        return names.matcher(column.strip()).matches();
    }

    private static boolean isNamed(Judge judge) {
        return isAccept(judge.name) || fits(ROLE, judge.name);
    }

    private static String names(List<Judge> some) {
        return Suggestion.list(some.stream().map(judge -> judge.name).toList());
    }

    private void refuseDoubts(List<Judge> candidates) {
        String remedy = " Call each judge's column Accept or Accept NAME, with yes for the rows to keep, and remove"
                + " the others. Or choose the judge columns in Dictionary Reader or Table to Dictionary.";
        List<Judge> others = judges.stream()
                .filter(judge -> fits(NO_VOTE, judge.name) && (guessed.contains(judge) || judges.size() > 1))
                .toList();
        if (!others.isEmpty()) {
            throw new InputException("The marks in " + names(others) + " may not be votes for their rows." + remedy);
        }
        List<Judge> unread = candidates.stream()
                .filter(judge -> !judge.isEmpty() && !fits(NOTES, judge.name))
                .toList();
        if (judges.isEmpty() && !unread.isEmpty()) {
            throw new InputException("No suggestion is marked yes or no, but " + names(unread)
                    + " may hold a judge's verdicts in other words." + remedy);
        }
    }

    private void refuseUnknownMarks(Table table) {
        var faults = new Faults();
        for (Judge judge : judges.stream().filter(Judge::hasUnknownMarks).toList()) {
            table.read(row -> {
                if (judge.mark(row) == Judge.Mark.UNKNOWN) {
                    faults.add(
                            row,
                            "the column \"" + judge.name + "\" has \"" + row.trimmed(judge.column)
                                    + "\", which is no mark. Write yes or no, or leave the cell empty.");
                }
            });
        }
        faults.refuseIfAny();
    }

    /** Whether the column has marks or evidence, and so is neither a category nor worth a warning. */
    public boolean owns(int column) {
        return owned.get(column);
    }

    /** The entry in a cell. Suggestions have been through a spreadsheet. */
    public String entry(String cell) {
        return ofSuggestions ? FormulaGuard.withoutApostrophe(cell) : cell;
    }

    boolean marked(Row row) {
        return judges.stream().anyMatch(judge -> judge.mark(row) != Judge.Mark.EMPTY);
    }

    /** Whether the row came from elsewhere, such as a seed that was joined to the suggestions. */
    boolean lacksEvidence(Row row) {
        return !evidence.isEmpty()
                && evidence.stream().allMatch(column -> row.trimmed(column).isEmpty());
    }

    void report(Consumer<String> warnings) {
        if (!guessed.isEmpty()) {
            warnings.accept("The marks in " + names(guessed) + " were read as votes, in which x or yes keeps a row."
                    + " To confirm that, call each judge's column Accept NAME.");
        }
        if (!judges.isEmpty() && !idle.isEmpty()) {
            warnings.accept("There is no mark in " + names(idle) + ", so the other judges decide.");
        }
        List<Judge> mixed = judges.stream().filter(Judge::hasCrossesAndTicks).toList();
        if (!mixed.isEmpty()) {
            warnings.accept("In " + names(mixed) + " both x and a tick accept a row. To reject one, write no.");
        }
    }
}
