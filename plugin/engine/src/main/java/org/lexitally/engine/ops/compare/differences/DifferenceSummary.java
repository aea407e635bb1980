package org.lexitally.engine.ops.compare.differences;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.math.Moments;

/** Sums up the differences and correlations for each group of categories and each rater. */
final class DifferenceSummary {
    /** One row for each group of variables and each rater, and one for the mean over several raters. */
    static final Columns COLUMNS = Columns.of(
            text("Group"),
            text("Rater"),
            integer("Variables"),
            number("Mean r"),
            integer("Correlations"),
            number("Overall d"),
            text("Effect"),
            number("Mean Absolute d"),
            integer("Leaves"),
            text("Note"));

    private static final String ALL_RATERS = "All raters";

    private DifferenceSummary() {}

    /** @param differences by variable and then by rater */
    static MemoryTable of(
            CategoryGroups groups, List<String> raters, List<Difference> differences, EffectLabels labels) {
        var table = new MemoryTable(COLUMNS);
        Optional<String> firstNote = groups.note();
        for (CategoryGroups.Group group : groups.groups()) {
            var ofRaters = new Moments();
            int correlations = 0;
            for (int rater = 0; rater < raters.size(); rater++) {
                var r = new Moments();
                for (int member : group.members()) {
                    r.add(differences.get(member * raters.size() + rater).r());
                }
                ofRaters.add(r.mean());
                correlations += r.count();
                int own = rater;
                List<Difference> leaves = group.leaves().stream()
                        .map(leaf -> differences.get(leaf * raters.size() + own))
                        .filter(leaf -> !Double.isNaN(leaf.unit()))
                        .toList();
                double d = overall(leaves);
                var absoluteD = Moments.of(
                        leaves.stream().mapToDouble(leaf -> Math.abs(leaf.d())).toArray());
                List<String> notes = new ArrayList<>(firstNote.stream().toList());
                if (r.count() < group.members().size()) {
                    notes.add(Counted.of(group.members().size() - r.count(), "variable has", "variables have")
                            + " no r.");
                }
                if (Double.isNaN(d) && !group.leaves().isEmpty()) {
                    notes.add("No overall d: no leaf has an SD above 0.");
                }
                table.add(
                        group.name(),
                        raters.get(rater),
                        group.members().size(),
                        r.mean(),
                        r.count(),
                        d,
                        labels.of(d),
                        absoluteD.mean(),
                        leaves.size(),
                        TableLayout.note(notes));
            }
            if (raters.size() > 1) {
                int size = group.members().size();
                table.add(group.name(), ALL_RATERS, size, ofRaters.mean(), correlations, null, null, null, null, null);
            }
            firstNote = Optional.empty();
        }
        return table;
    }

    /** The d of the leaves' sum if they were independent: the sum of the differences over the root of the variances' sum. */
    private static double overall(List<Difference> leaves) {
        double variance =
                leaves.stream().mapToDouble(leaf -> leaf.unit() * leaf.unit()).sum();
        return variance > 0 ? leaves.stream().mapToDouble(Difference::value).sum() / Math.sqrt(variance) : Double.NaN;
    }
}
