package org.lexitally.engine.ops.compare.groups;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.internal.cells.TableLayout;

/** The two tables of a comparison. Which columns they have depends on the settings, and never on the rows. */
final class EffectTables {
    private final ComparedColumns columns;
    private final Adjustment adjustment;

    EffectTables(ComparedColumns columns, Adjustment adjustment) {
        this.columns = columns;
        this.adjustment = adjustment;
    }

    Schema schema(boolean byStratum) {
        Schema schema = Schema.of(layout(List.of(), "", byStratum).columns());
        return schema.labels(columns.input, columns.name(columns.compared), "Group", "Reference")
                .labels(columns.input, columns.within < 0 ? "" : columns.name(columns.within), "Within");
    }

    MemoryTable table(List<EffectRow> rows, String reference, boolean byStratum) {
        return layout(rows, reference, byStratum)
                .table(IntStream.range(0, rows.size()).boxed().toList());
    }

    /** The family is all rows of the table that have this p. */
    double[] adjusted(List<EffectRow> rows, ToDoubleFunction<EffectRow> p) {
        return adjustment.adjust(rows.stream().mapToDouble(p).toArray());
    }

    /** The rows of all groups repeat a variable's overall test, which counts once in its family. */
    private double[] adjustedOverall(List<EffectRow> rows) {
        Map<List<String>, Integer> tests = new HashMap<>();
        List<EffectRow> firstRows = new ArrayList<>();
        int[] testOfRow = new int[rows.size()];
        for (int at = 0; at < rows.size(); at++) {
            EffectRow row = rows.get(at);
            testOfRow[at] = tests.computeIfAbsent(List.of(row.variable(), row.stratum()), key -> firstRows.size());
            if (testOfRow[at] == firstRows.size()) {
                firstRows.add(row);
            }
        }
        double[] adjusted = adjusted(firstRows, row -> row.overall().p());
        return IntStream.of(testOfRow).mapToDouble(test -> adjusted[test]).toArray();
    }

    private TableLayout<Integer> layout(List<EffectRow> rows, String reference, boolean byStratum) {
        boolean pooled = columns.within >= 0 && !byStratum;
        double[] adjusted = adjusted(rows, row -> row.effect().p());
        var layout =
                new TableLayout<Integer>().text("Variable", at -> rows.get(at).variable());
        if (byStratum) {
            layout.text("Within", at -> rows.get(at).stratum());
        }
        if (columns.hasGroups) {
            layout.text("Group", at -> rows.get(at).group()).text("Reference", at -> reference);
        }
        IntFunction<TestedEffect> effect = at -> rows.get(at).effect();
        layout.number(columns.symbol(), at -> effect.apply(at).value())
                .number("Lower", at -> effect.apply(at).limits().lower())
                .number("Upper", at -> effect.apply(at).limits().upper())
                .number("p", at -> effect.apply(at).p())
                .number("Adjusted p", at -> adjusted[at])
                .number("t", at -> effect.apply(at).t())
                .number("df", at -> effect.apply(at).df())
                .integer("N", at -> rows.get(at).own().count());
        // The scores of different strata have no common unit, so a pooled row has no means.
        if (!pooled) {
            layout.number("Mean", at -> rows.get(at).own().mean())
                    .number("SD", at -> rows.get(at).own().sd());
        }
        if (columns.hasGroups) {
            layout.integer("Reference N", at -> rows.get(at).reference().count());
        }
        if (columns.hasGroups && !pooled) {
            layout.number("Reference Mean", at -> rows.get(at).reference().mean())
                    .number("Reference SD", at -> rows.get(at).reference().sd())
                    .number("Difference", at -> rows.get(at).difference())
                    .number(
                            "Difference Lower",
                            at -> rows.get(at).differenceLimits().lower())
                    .number(
                            "Difference Upper",
                            at -> rows.get(at).differenceLimits().upper());
        }
        if (columns.cluster >= 0) {
            layout.integer("Clusters", at -> rows.get(at).clusters());
        }
        if (pooled) {
            layout.integer("Strata", at -> rows.get(at).strata());
            double[] adjustedP = adjusted(rows, row -> row.heterogeneity().p());
            addTest(layout, "Heterogeneity", at -> rows.get(at).heterogeneity(), adjustedP);
        }
        if (columns.hasGroups) {
            addTest(layout, "Overall", at -> rows.get(at).overall(), adjustedOverall(rows));
        }
        return layout.text("Note", at -> TableLayout.note(rows.get(at).notes()));
    }

    private static void addTest(
            TableLayout<Integer> layout, String name, IntFunction<JointTest> test, double[] adjusted) {
        layout.number(name + " F", at -> test.apply(at).f())
                .number(name + " df1", at -> test.apply(at).df1())
                .number(name + " df2", at -> test.apply(at).df2())
                .number(name + " p", at -> test.apply(at).p())
                .number(name + " Adjusted p", at -> adjusted[at]);
    }
}
