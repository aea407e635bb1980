package org.lexitally.engine.ops.study.calibrate;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Labels;

/** Sums the scores of all texts by group, and counts the rows that must be left out. It holds no row. */
final class ScoredTexts {
    /** The name of the only group, where the table has no column of groups. */
    static final String ALL = "All texts";

    /** The table of differences has a row for each pair. */
    private static final int MOST_GROUPS = 500;

    final int scoreColumn;

    /** -1 where there is none. */
    final int groupColumn;

    private final Columns input;
    private final Map<String, Moments> bySpelling = new LinkedHashMap<>();
    private final Map<String, RatedGroup> groups = new LinkedHashMap<>();
    private final Map<String, Long> leftOut = new LinkedHashMap<>();

    /** A text's score, and its group as the row spells it. */
    record Scored(double score, String group) {}

    ScoredTexts(Columns input, int scoreColumn, int groupColumn) {
        this.input = input;
        this.scoreColumn = scoreColumn;
        this.groupColumn = groupColumn;
    }

    /** Counts a row. Returns null where it has no score or no group, and is left out. */
    @Nullable
    Scored add(Row row) {
        String group = groupColumn < 0 ? ALL : Labels.read(row, groupColumn);
        if (group == null) {
            leaveOut(groupColumn);
            return null;
        }
        Moments scores = bySpelling.computeIfAbsent(group, key -> new Moments());
        if (bySpelling.size() > MOST_GROUPS) {
            throw new InputException(
                    "The column \"" + input.get(groupColumn).name() + "\" has more than " + MOST_GROUPS
                            + " groups. Choose a column with fewer values, such as the language.",
                    Calibrator.GROUP);
        }
        double score = row.number(scoreColumn);
        if (Double.isInfinite(score)) {
            throw new InputException(row.place() + ": the score is infinite. Correct it, or leave the cell empty.");
        }
        if (Double.isNaN(score)) {
            leaveOut(scoreColumn);
            return null;
        }
        scores.add(score);
        return new Scored(score, group);
    }

    /** Counts a row that has no value in this column. */
    void leaveOut(int column) {
        leftOut.merge(input.get(column).name(), 1L, Long::sum);
    }

    /** Comes after the last row, and gives the groups in order of appearance. */
    List<RatedGroup> finish(Consumer<String> warnings) {
        if (bySpelling.values().stream().allMatch(scores -> scores.count() == 0)) {
            throw new InputException(
                    leftOut.isEmpty()
                            ? "The table of scores has no rows."
                            : "Every row lacks a value in " + Counted.listed("column", leftOut.keySet()) + ".",
                    Calibrator.SCORES);
        }
        leftOut.forEach((column, rows) -> warnings.accept(Counted.of(rows, "row has", "rows have")
                + " no value in column \"" + column + "\". The estimates are of the other texts."));
        var labels = new Labels(bySpelling.keySet());
        labels.report("group", warnings);
        List<RatedGroup> all = labels.names().stream().map(RatedGroup::new).toList();
        bySpelling.forEach((spelling, scores) -> {
            RatedGroup group = all.get(labels.indexOf(spelling));
            group.scores.addAll(scores);
            groups.put(spelling, group);
        });
        return all;
    }

    /** The group that a row spelled this way. It is known after {@link #finish}. */
    RatedGroup group(String spelling) {
        return Objects.requireNonNull(groups.get(spelling));
    }
}
