package org.lexitally.engine.ops.compare.standardize;

import java.io.Serializable;
import java.util.EnumMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;

/** Counts, by cause, the values that standardizing left missing or could only center. */
final class UnscaledValues implements Tally.Item<UnscaledValues> {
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

    /** Keeps the first examples by the alphabet, so that a warning does not depend on the order of rows. */
    private static final class Occurrences implements Serializable {
        private final NavigableSet<String> examples = new TreeSet<>();
        private long count;
        private boolean more;

        void addExample(String example) {
            if (examples.add(example) && examples.size() > MOST_EXAMPLES) {
                examples.pollLast();
                more = true;
            }
        }
    }

    private final Map<Cause, Occurrences> byCause = new EnumMap<>(Cause.class);

    static UnscaledValues in(Tally tally) {
        return tally.item("unscaled", UnscaledValues::new);
    }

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

    private void add(Cause cause, @Nullable String example) {
        Occurrences found = byCause.computeIfAbsent(cause, key -> new Occurrences());
        found.count++;
        if (example != null) {
            found.addExample(example);
        }
    }

    @Override
    public void addAll(UnscaledValues other) {
        other.byCause.forEach((cause, theirs) -> {
            Occurrences found = byCause.computeIfAbsent(cause, key -> new Occurrences());
            found.count += theirs.count;
            found.more |= theirs.more;
            theirs.examples.forEach(found::addExample);
        });
    }

    void report(Consumer<String> warnings) {
        byCause.forEach((cause, found) -> warnings.accept(
                (cause == Cause.ZERO_SD ? "The result is only centered for " : "The result is missing for ")
                        + Counted.of(found.count, cause.unit) + ", because " + cause.reason
                        + (found.examples.isEmpty() ? "" : ": " + Suggestion.list(found.examples))
                        + (found.more ? " and others." : ".")
                        + (cause == Cause.ZERO_SD ? " Fit on more rows, or leave out such rare variables." : "")));
    }
}
