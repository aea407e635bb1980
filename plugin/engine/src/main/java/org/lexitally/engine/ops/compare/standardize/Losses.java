package org.lexitally.engine.ops.compare.standardize;

import java.util.EnumMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;

/** Counts what a scaling had to leave missing or could only center, by cause, from any number of threads. */
final class Losses {
    private static final int MOST_EXAMPLES = 8;

    private enum Cause {
        NO_GROUP("row", "the group is missing"),
        UNKNOWN_GROUP("row", "the standardizer table lacks the group"),
        NO_MEAN("value", "the standardizer table has no mean"),
        NO_SD("value", "a z-score needs the SD of at least 2 values"),
        ZERO_SD("value", "the fitted rows all had the same value");

        private final String unit;
        private final String reason;

        Cause(String unit, String reason) {
            this.unit = unit;
            this.reason = reason;
        }
    }

    /** Keeps the first examples by the alphabet, so that a warning does not depend on the order of threads. */
    private static final class Tally {
        private final NavigableSet<String> examples = new TreeSet<>();
        private long count;
        private boolean more;
    }

    private final Map<Cause, Tally> tallies = new EnumMap<>(Cause.class);

    /** Counts a row whose group is missing or unknown. */
    void addRow(@Nullable String group) {
        add(group == null ? Cause.NO_GROUP : Cause.UNKNOWN_GROUP, group);
    }

    /** Counts a value whose norm is absent or of no use. */
    void addValue(String variable, String group, @Nullable Norm norm) {
        String example = group.equals(Grouping.ALL_ROWS) ? variable : variable + " in " + group;
        if (norm == null || Double.isNaN(norm.mean())) {
            add(Cause.NO_MEAN, example);
        } else {
            add(norm.sd() == 0 && !(norm.n() < 2) ? Cause.ZERO_SD : Cause.NO_SD, example);
        }
    }

    private synchronized void add(Cause cause, @Nullable String example) {
        Tally tally = tallies.computeIfAbsent(cause, key -> new Tally());
        tally.count++;
        if (example != null && tally.examples.add(example) && tally.examples.size() > MOST_EXAMPLES) {
            tally.examples.pollLast();
            tally.more = true;
        }
    }

    synchronized void report(Consumer<String> warnings) {
        tallies.forEach((cause, tally) -> warnings.accept(
                (cause == Cause.ZERO_SD ? "The result is only centered for " : "The result is missing for ")
                        + Counted.of(tally.count, cause.unit) + ", because " + cause.reason
                        + (tally.examples.isEmpty() ? "" : ": " + Suggestion.list(tally.examples))
                        + (tally.more ? " and others." : ".")
                        + (cause == Cause.ZERO_SD ? " Fit on more rows, or leave out such rare variables." : "")));
    }
}
