package org.lexitally.engine.ops.compare.groups;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Centring;

/** Gathers what is amiss with the scores themselves, and warns of each thing once. */
final class ScoreCheck {
    private final ComparedRows table;
    private final int[] groupOfRow;
    private final List<String> incomplete = new ArrayList<>();
    private final List<String> centred = new ArrayList<>();
    private long mostMissing;

    ScoreCheck(ComparedRows table) {
        this.table = table;
        groupOfRow = IntStream.range(0, table.columns.hasGroups ? table.size() : 0)
                .map(table.compared::level)
                .toArray();
    }

    void add(String variable, double[] scores) {
        long missing = DoubleStream.of(scores).filter(Double::isNaN).count();
        if (missing > 0) {
            incomplete.add(variable);
            mostMissing = Math.max(mostMissing, missing);
        }
        if (table.columns.hasGroups
                && Centring.areCentred(List.of(Moments.byGroup(scores, groupOfRow, table.groups.size())))) {
            centred.add(variable);
        }
    }

    /**
     * Nearly every table of scores has a variable with no result, such as a category that no text uses. So the notes of
     * the effects become a warning only where none has a test.
     */
    void report(List<EffectRow> effects, Consumer<String> warnings) {
        if (!incomplete.isEmpty()) {
            warnings.accept("Up to " + Counted.of(mostMissing, "row has", "rows have") + " no score for "
                    + Counted.listed("variable", incomplete) + ". Each variable is compared on the rows that have it.");
        }
        if (!centred.isEmpty()) {
            warnings.accept("Every group's mean is 0 for " + Counted.listed("variable", centred) + ", as after"
                    + " standardizing within the groups. That erases their differences. Compare the raw scores.");
        }
        if (!effects.isEmpty()
                && effects.stream().allMatch(row -> Double.isNaN(row.effect().p()))) {
            warnings.accept("No variable can be tested. For \"" + effects.get(0).variable() + "\": "
                    + String.join(" ", effects.get(0).notes()));
        }
    }
}
