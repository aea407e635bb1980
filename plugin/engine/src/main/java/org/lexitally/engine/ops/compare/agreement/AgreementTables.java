package org.lexitally.engine.ops.compare.agreement;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Limits;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Caveat;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.Centring;
import org.lexitally.engine.internal.ratings.Correlation;
import org.lexitally.engine.internal.ratings.Pairing;
import org.lexitally.engine.internal.ratings.RaterValues;
import org.lexitally.engine.ops.compare.agreement.Agreement.Part;

/** Fills the tables that are wanted of Agreement a variable at a time, and gathers the warnings on all variables. */
final class AgreementTables {
    private final Map<Part, MemoryTable> tables = new EnumMap<>(Part.class);
    private final AgreementSummary summary;
    private final List<IccForm> forms;
    private final Confidence confidence;
    private final Caveats iccCaveats = new Caveats();
    private final Caveats correlationCaveats = new Caveats();
    private final List<String> centred = new ArrayList<>();
    private final Set<String> incomplete = new LinkedHashSet<>();
    private int mostDropped;
    private boolean lacksMost;

    AgreementTables(Set<Part> parts, List<IccForm> forms, Confidence confidence) {
        parts.forEach(part -> tables.put(part, new MemoryTable(part.columns())));
        this.forms = forms;
        this.confidence = confidence;
        summary = new AgreementSummary(forms);
    }

    void add(String variable, List<RaterValues> raters, boolean isDescriptor) {
        Cancel.check();
        boolean summed = wants(Part.SUMMARY) && !isDescriptor;
        List<IccRow> iccs = summed || wants(Part.ICC) || wants(Part.LEFT_OUT)
                ? IccRow.of(variable, raters, forms, confidence, iccCaveats)
                : List.of();
        List<Correlation> correlations = new ArrayList<>();
        if (summed || wants(Part.PEARSON)) {
            RaterValues.pairs(raters).forEach(pair -> {
                Cancel.check();
                correlations.add(correlation(variable, pair));
            });
        }
        addIccs(variable, iccs, correlations, summed, null);
        raters.forEach(rater -> describe(variable, rater.rater(), rater.moments()));
        fill(Part.SPEARMAN, table -> Robustness.addSpearman(table, variable, raters, confidence, correlationCaveats));
        fill(Part.LEFT_OUT, table -> Robustness.addLeftOut(table, variable, raters, iccs, confidence));
        if (Centring.isWithinRaters(raters)) {
            centred.add(variable);
        }
    }

    /** For the forms of model 1, where there are too many raters to hold each one's value for each target. */
    void addCrowd(String variable, Pairing pairing, double[] byRow, boolean isDescriptor) {
        var anova = OneWay.of(pairing, byRow);
        List<IccRow> iccs = forms.stream()
                .map(form -> IccRow.ofOwnRaters(variable, anova, pairing.targets(), form, confidence, iccCaveats))
                .toList();
        addIccs(variable, iccs, List.of(), !isDescriptor, Caveat.CROWD.note(List.of()));
        Moments[] byRater = Moments.array(pairing.raters.names().size());
        for (int row = 0; row < byRow.length; row++) {
            byRater[pairing.raterOfRow[row]].add(byRow[row]);
        }
        for (int rater = 0; rater < byRater.length; rater++) {
            describe(variable, pairing.raters.names().get(rater), byRater[rater]);
        }
    }

    private void describe(String variable, String rater, Moments moments) {
        fill(Part.DESCRIPTIVES, table -> table.add(variable, rater, moments.count(), moments.mean(), moments.sd()));
    }

    Map<Part, MemoryTable> tables() {
        tables.computeIfPresent(Part.SUMMARY, (part, empty) -> summary.table());
        return tables;
    }

    private boolean wants(Part part) {
        return tables.containsKey(part);
    }

    private void fill(Part part, Consumer<MemoryTable> filler) {
        Optional.ofNullable(tables.get(part)).ifPresent(filler);
    }

    /** @param remark for the end of each note */
    private void addIccs(
            String variable,
            List<IccRow> iccs,
            List<Correlation> correlations,
            boolean summed,
            @Nullable String remark) {
        for (IccRow row : iccs) {
            String note = remark == null ? row.note() : row.note() + " " + remark;
            fill(Part.ICC, table -> addIcc(table, variable, row, note));
            iccCaveats.result(row.icc().value());
            if (!Double.isNaN(row.icc().value()) && row.dropped() > 0) {
                incomplete.add(variable);
                mostDropped = Math.max(mostDropped, row.dropped());
                lacksMost |= row.dropped() >= row.targets() && row.form().model() != IccForm.Model.ONE_WAY;
            }
        }
        if (summed) {
            summary.add(iccs, correlations);
        } else {
            summary.leaveOut(variable);
        }
    }

    private static void addIcc(MemoryTable table, String variable, IccRow row, @Nullable String note) {
        Icc result = row.icc();
        boolean tested = !result.equals(Icc.MISSING);
        table.add(
                variable,
                row.form().label(),
                result.value(),
                result.lower(),
                result.upper(),
                result.f(),
                tested ? result.df1() : null,
                tested ? result.df2() : null,
                result.p(),
                row.targets(),
                row.dropped(),
                result.rating(),
                row.absolute(),
                row.robust().lower(),
                row.robust().upper(),
                note);
    }

    private Correlation correlation(String variable, List<RaterValues> pair) {
        var row = CorrelationRow.of(variable, pair, confidence, correlationCaveats);
        Correlation result = row.correlation();
        boolean lacksLimits = row.note() == null && Double.isNaN(result.lower());
        fill(Part.PEARSON, table -> {
            Limits robust = result.robust(RaterValues.complete(pair), confidence);
            table.add(
                    variable,
                    pair.get(0).rater(),
                    pair.get(1).rater(),
                    result.r(),
                    result.lower(),
                    result.upper(),
                    result.p(),
                    row.targets(),
                    robust.lower(),
                    robust.upper(),
                    lacksLimits ? Caveat.THREE_PAIRS.note(List.of()) : row.note());
        });
        return result;
    }

    void report(Consumer<String> warnings) {
        if (!centred.isEmpty()) {
            warnings.accept(
                    Centring.warning(centred) + " It can inflate the ICC. Compute agreement on the raw scores.");
        }
        String advice = " If each target has raters of its own, choose ICC(1,1).";
        if (!incomplete.isEmpty()) {
            warnings.accept("The ICC of " + Counted.listed("variable", incomplete) + " leaves out up to "
                    + Counted.of(mostDropped, "target") + " with too few values. The Dropped column has the counts."
                    + (lacksMost ? advice : ""));
        }
        if (wants(Part.ICC) || wants(Part.SUMMARY) || wants(Part.LEFT_OUT)) {
            String cause = Caveat.TOO_FEW_TARGETS.note(List.of());
            iccCaveats.report("ICC", warning -> warnings.accept(warning.endsWith(cause) ? warning + advice : warning));
        } else {
            correlationCaveats.report("correlation", warnings);
        }
    }
}
