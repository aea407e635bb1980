package org.lexitally.engine.ops.compare.agreement;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.internal.math.Moments;

/** Sums up the ICCs and correlations of the categories, which are the variables other than descriptors. */
final class AgreementSummary {
    /** One row for each form, over the variables that are categories. */
    static final Columns COLUMNS = Columns.of(
            text("Form"),
            integer("Categories"),
            number("Mean ICC"),
            integer("Poor"),
            integer("Moderate"),
            integer("Good"),
            integer("Excellent"),
            integer("No ICC"),
            integer("Correlations"),
            integer("r > 0.50"),
            integer("r >= 0.72"),
            text("Note"));

    /** The benchmarks of Dudău and Sava: r above the first is notable, and r from the second up is their aim. */
    private static final double NOTABLE = 0.5;

    private static final double STRICT = 0.72;

    private final List<IccForm> forms;
    private final List<IccRow> iccs = new ArrayList<>();
    private final List<String> descriptors = new ArrayList<>();
    private int correlations;
    private int notable;
    private int strict;

    AgreementSummary(List<IccForm> forms) {
        this.forms = forms;
    }

    void add(String variable, boolean isDescriptor, List<IccRow> byForm, List<Correlation> pairs) {
        if (isDescriptor) {
            descriptors.add(variable);
            return;
        }
        iccs.addAll(byForm);
        for (Correlation pair : pairs) {
            correlations += Double.isNaN(pair.r()) ? 0 : 1;
            notable += pair.r() > NOTABLE + Moments.ROUNDING ? 1 : 0;
            strict += pair.r() >= STRICT - Moments.ROUNDING ? 1 : 0;
        }
    }

    void addTo(AgreementOutputs outputs) {
        for (IccForm form : forms) {
            List<Icc> all = iccs.stream()
                    .filter(row -> row.form() == form)
                    .map(IccRow::icc)
                    .toList();
            var values = Moments.of(all.stream().mapToDouble(Icc::value).toArray());
            List<@Nullable String> ratings = all.stream().map(Icc::rating).toList();
            List<@Nullable Object> cells = new ArrayList<>(List.of(form.label(), all.size(), values.mean()));
            Icc.GRADES.forEach(grade -> cells.add(Collections.frequency(ratings, grade.word())));
            cells.addAll(List.of(all.size() - values.count(), correlations, notable, strict));
            cells.add(
                    descriptors.isEmpty()
                            ? null
                            : "Not counted as categories: " + String.join(", ", descriptors) + ".");
            outputs.add(Agreement.SUMMARY, cells.toArray());
        }
    }
}
