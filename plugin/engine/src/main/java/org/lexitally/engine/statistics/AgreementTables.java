package org.lexitally.engine.statistics;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.MemoryTable;

/** Fills Agreement's main tables a variable at a time, and gathers the warnings on all variables. */
final class AgreementTables {
    final MemoryTable icc = new MemoryTable(Agreement.ICC_COLUMNS);
    final MemoryTable pearson = new MemoryTable(Agreement.PEARSON_COLUMNS);
    final MemoryTable descriptives = new MemoryTable(Agreement.DESCRIPTIVES_COLUMNS);
    final AgreementSummary summary;

    private final List<IccForm> forms;
    private final Confidence confidence;
    private final Caveats caveats = new Caveats();
    private final Map<Centring, List<String>> centred = new EnumMap<>(Centring.class);
    private final List<String> incomplete = new ArrayList<>();
    private int mostDropped;

    AgreementTables(List<IccForm> forms, Confidence confidence) {
        this.forms = forms;
        this.confidence = confidence;
        summary = new AgreementSummary(forms);
    }

    void add(String variable, List<RaterValues> raters, boolean isDescriptor) {
        List<IccRow> iccs = IccRow.of(variable, raters, forms, confidence, caveats);
        iccs.forEach(row -> addIcc(variable, row));
        if (iccs.get(0).targets() >= 2 && iccs.get(0).dropped() > 0) {
            incomplete.add(variable);
            mostDropped = Math.max(mostDropped, iccs.get(0).dropped());
        }
        List<Correlation> correlations = new ArrayList<>();
        for (int a = 0; a < raters.size(); a++) {
            RaterValues rater = raters.get(a);
            Moments moments = rater.moments();
            descriptives.add(variable, rater.rater(), moments.count(), moments.mean(), moments.sd());
            for (RaterValues other : raters.subList(a + 1, raters.size())) {
                correlations.add(addCorrelation(variable, rater, other));
            }
        }
        if (isDescriptor) {
            summary.leaveOut(variable);
        } else {
            summary.add(iccs, correlations);
        }
        centred.computeIfAbsent(Centring.of(raters), key -> new ArrayList<>()).add(variable);
    }

    private void addIcc(String variable, IccRow row) {
        Icc result = row.icc();
        boolean tested = !result.equals(Icc.MISSING);
        icc.add(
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
                row.note());
    }

    private Correlation addCorrelation(String variable, RaterValues a, RaterValues b) {
        var row = CorrelationRow.of(variable, List.of(a, b), confidence, caveats);
        Correlation result = row.correlation();
        pearson.add(
                variable,
                a.rater(),
                b.rater(),
                result.r(),
                result.lower(),
                result.upper(),
                result.p(),
                row.targets(),
                row.note());
        return result;
    }

    void report(Consumer<String> warnings) {
        List<String> within = centred.get(Centring.WITHIN_RATERS);
        if (within != null) {
            warnings.accept("The input looks standardized or centred within raters: every rater's mean is 0 for "
                    + Counted.listed("variable", within)
                    + ". That hides differences between raters and can inflate the ICC."
                    + " Compute agreement on the raw scores.");
        }
        List<String> overall = centred.get(Centring.OVERALL);
        if (overall != null) {
            warnings.accept("The input looks standardized or centred around the grand mean, which is 0 for "
                    + Counted.listed("variable", overall)
                    + ". That changes neither the ICC nor r, but the raters' means are"
                    + " not those of the raw scores.");
        }
        if (!incomplete.isEmpty()) {
            warnings.accept("The ICC of " + Counted.listed("variable", incomplete) + " leaves out up to "
                    + Counted.of(mostDropped, "target") + " without a value from every rater. The Dropped column has"
                    + " the counts.");
        }
        caveats.report(warnings);
    }
}
