package org.lexitally.engine.statistics;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.lexitally.engine.statistics.Agreement.Part;
import org.lexitally.engine.table.Cancel;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.MemoryTable;

/** Fills the tables that are wanted of Agreement a variable at a time, and gathers the warnings on all variables. */
final class AgreementTables {
    private final Map<Part, MemoryTable> tables = new EnumMap<>(Part.class);
    private final AgreementSummary summary;
    private final List<IccForm> forms;
    private final Confidence confidence;
    private final Caveats caveats = new Caveats();
    private final Map<Centring, List<String>> centred = new EnumMap<>(Centring.class);
    private final List<String> incomplete = new ArrayList<>();
    private int mostDropped;

    AgreementTables(Set<Part> parts, List<IccForm> forms, Confidence confidence) {
        parts.forEach(part -> tables.put(part, new MemoryTable(part.columns())));
        this.forms = forms;
        this.confidence = confidence;
        summary = new AgreementSummary(forms);
    }

    void add(String variable, List<RaterValues> raters, boolean isDescriptor) {
        Cancel.check();
        boolean summed = wants(Part.SUMMARY) && !isDescriptor;
        List<IccRow> iccs = summed || wants(Part.ICC) || wants(Part.LEFT_OUT) ? iccs(variable, raters) : List.of();
        List<Correlation> correlations = new ArrayList<>();
        if (summed || wants(Part.PEARSON)) {
            RaterValues.pairs(raters).forEach(pair -> {
                Cancel.check();
                correlations.add(correlation(variable, pair));
            });
        }
        if (summed) {
            summary.add(iccs, correlations);
        } else {
            summary.leaveOut(variable);
        }
        for (RaterValues rater : raters) {
            Moments moments = rater.moments();
            fill(
                    Part.DESCRIPTIVES,
                    table -> table.add(variable, rater.rater(), moments.count(), moments.mean(), moments.sd()));
        }
        fill(Part.SPEARMAN, table -> Robustness.addSpearman(table, variable, raters, confidence, caveats));
        fill(Part.LEFT_OUT, table -> Robustness.addLeftOut(table, variable, raters, iccs, confidence));
        centred.computeIfAbsent(Centring.of(raters), key -> new ArrayList<>()).add(variable);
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

    private List<IccRow> iccs(String variable, List<RaterValues> raters) {
        List<IccRow> iccs = IccRow.of(variable, raters, forms, confidence, caveats);
        fill(Part.ICC, table -> iccs.forEach(row -> addIcc(table, variable, row)));
        if (iccs.get(0).targets() >= 2 && iccs.get(0).dropped() > 0) {
            incomplete.add(variable);
            mostDropped = Math.max(mostDropped, iccs.get(0).dropped());
        }
        return iccs;
    }

    private static void addIcc(MemoryTable table, String variable, IccRow row) {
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
                row.note());
    }

    private Correlation correlation(String variable, List<RaterValues> pair) {
        var row = CorrelationRow.of(variable, pair, confidence, caveats);
        Correlation result = row.correlation();
        boolean lacksLimits = row.note() == null && Double.isNaN(result.lower());
        fill(
                Part.PEARSON,
                table -> table.add(
                        variable,
                        pair.get(0).rater(),
                        pair.get(1).rater(),
                        result.r(),
                        result.lower(),
                        result.upper(),
                        result.p(),
                        row.targets(),
                        lacksLimits ? caveats.note(variable, Caveat.THREE_PAIRS, List.of()) : row.note()));
        return result;
    }

    void report(Consumer<String> warnings) {
        List<String> within = centred.get(Centring.WITHIN_RATERS);
        if (within != null) {
            warnings.accept(Centring.warning(within) + " It can inflate the ICC. Compute agreement on the raw scores.");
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
