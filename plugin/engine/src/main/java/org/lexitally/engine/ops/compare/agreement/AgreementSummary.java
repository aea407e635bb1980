package org.lexitally.engine.ops.compare.agreement;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Correlation;

/** Sums up the ICCs and correlations of the categories, which are the variables other than descriptors. */
final class AgreementSummary {
    /** The benchmarks of Dudău and Sava: r above the first is notable, and r from the second up is their aim. */
    private static final double NOTABLE = 0.5;

    private static final double STRICT = 0.72;

    private final Map<IccForm, List<Icc>> iccs = new EnumMap<>(IccForm.class);
    private final List<String> leftOut = new ArrayList<>();
    private int correlations;
    private int notable;
    private int strict;

    AgreementSummary(List<IccForm> forms) {
        forms.forEach(form -> iccs.put(form, new ArrayList<>()));
    }

    void leaveOut(String descriptor) {
        leftOut.add(descriptor);
    }

    void add(List<IccRow> category, List<Correlation> pairs) {
        category.forEach(row -> Objects.requireNonNull(iccs.get(row.form())).add(row.icc()));
        for (Correlation pair : pairs) {
            correlations += Double.isNaN(pair.r()) ? 0 : 1;
            notable += pair.r() > NOTABLE + Moments.ROUNDING ? 1 : 0;
            strict += pair.r() >= STRICT - Moments.ROUNDING ? 1 : 0;
        }
    }

    MemoryTable table() {
        var table = new MemoryTable(Agreement.SUMMARY_COLUMNS);
        iccs.forEach((form, all) -> {
            List<@Nullable Object> cells = new ArrayList<>();
            cells.add(form.label());
            cells.add(all.size());
            cells.add(Moments.of(all.stream().mapToDouble(Icc::value).toArray()).mean());
            Stream.of(Rating.values()).forEach(rating -> cells.add(count(all, rating.word())));
            cells.addAll(List.of(count(all, null), correlations, notable, strict));
            cells.add(leftOut.isEmpty() ? null : "Not counted as categories: " + String.join(", ", leftOut) + ".");
            table.add(cells.toArray());
        });
        return table;
    }

    private static int count(List<Icc> all, @Nullable String rating) {
        return (int)
                all.stream().filter(icc -> Objects.equals(icc.rating(), rating)).count();
    }
}
