package org.lexitally.engine.statistics;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.MemoryTable;

/** Fills Agreement's three tables a variable at a time, and gathers the warnings on all variables. */
final class AgreementTables {
    private final List<IccForm> forms;
    private final Confidence confidence;
    private final Agreement.Result tables = new Agreement.Result(
            new MemoryTable(Agreement.ICC_COLUMNS),
            new MemoryTable(Agreement.PEARSON_COLUMNS),
            new MemoryTable(Agreement.DESCRIPTIVES_COLUMNS));
    private final Map<Caveat, Set<String>> caveats = new EnumMap<>(Caveat.class);
    private final Map<Centring, List<String>> centred = new EnumMap<>(Centring.class);
    private final List<String> incomplete = new ArrayList<>();
    private int mostDropped;

    AgreementTables(List<IccForm> forms, Confidence confidence) {
        this.forms = forms;
        this.confidence = confidence;
    }

    void add(String variable, List<RaterValues> raters) {
        addIccs(variable, raters);
        for (int a = 0; a < raters.size(); a++) {
            RaterValues rater = raters.get(a);
            Moments moments = rater.moments();
            tables.descriptives().add(variable, rater.rater(), moments.count(), moments.mean(), moments.sd());
            for (RaterValues other : raters.subList(a + 1, raters.size())) {
                addCorrelation(variable, List.of(rater, other));
            }
        }
        centred.computeIfAbsent(Centring.of(raters), key -> new ArrayList<>()).add(variable);
    }

    private void addIccs(String variable, List<RaterValues> raters) {
        List<RaterValues> complete = RaterValues.complete(raters);
        int targets = complete.get(0).values().length;
        int dropped = raters.get(0).values().length - targets;
        if (targets < 2) {
            addMissingIccs(variable, targets, dropped, tooFew(variable, raters, Caveat.TOO_FEW_TARGETS));
            return;
        }
        if (dropped > 0) {
            incomplete.add(variable);
            mostDropped = Math.max(mostDropped, dropped);
        }
        var squares = MeanSquares.of(complete.stream().map(RaterValues::values).toArray(double[][]::new));
        List<String> constant = RaterValues.constant(complete);
        if (constant.size() == raters.size() || (squares.targets() == 0 && squares.residual() == 0)) {
            addMissingIccs(variable, targets, dropped, note(variable, Caveat.NO_VARIANCE, List.of()));
            return;
        }
        double absolute = Icc.estimate(IccForm.ICC_2_1, squares);
        for (IccForm form : forms) {
            Icc icc = Icc.of(form, squares, confidence);
            tables.icc()
                    .add(
                            variable,
                            form.label(),
                            icc.value(),
                            icc.lower(),
                            icc.upper(),
                            icc.f(),
                            icc.df1(),
                            icc.df2(),
                            icc.p(),
                            targets,
                            dropped,
                            icc.rating(),
                            absolute,
                            iccNote(variable, icc, absolute, constant));
        }
    }

    private void addMissingIccs(String variable, int targets, int dropped, String note) {
        for (IccForm form : forms) {
            tables.icc()
                    .add(
                            variable,
                            form.label(),
                            null,
                            null,
                            null,
                            null,
                            null,
                            null,
                            null,
                            targets,
                            dropped,
                            null,
                            null,
                            note);
        }
    }

    private @Nullable String iccNote(String variable, Icc icc, double absolute, List<String> constant) {
        List<String> notes = new ArrayList<>();
        Consumer<Caveat> add = caveat -> notes.add(note(variable, caveat, constant));
        if (!constant.isEmpty()) {
            add.accept(Caveat.CONSTANT_RATER);
        }
        if (icc.f() == 0) {
            add.accept(Caveat.EQUAL_TARGETS);
        }
        if (Double.isNaN(icc.value())) {
            add.accept(Caveat.UNDEFINED);
        } else if (Double.isNaN(icc.lower()) || Double.isNaN(icc.upper())) {
            add.accept(Caveat.NO_LIMIT);
        }
        if (Double.isNaN(absolute)) {
            add.accept(Caveat.NO_ABSOLUTE);
        }
        if (Double.isInfinite(icc.f())) {
            add.accept(Caveat.NO_ERROR);
        }
        return notes.isEmpty() ? null : String.join(" ", notes);
    }

    private void addCorrelation(String variable, List<RaterValues> pair) {
        List<RaterValues> complete = RaterValues.complete(pair);
        RaterValues a = complete.get(0);
        RaterValues b = complete.get(1);
        int targets = a.values().length;
        List<String> constant = RaterValues.constant(complete);
        Correlation result = Correlation.MISSING;
        String note;
        if (targets < Correlation.FEWEST_TARGETS) {
            note = tooFew(variable, pair, Caveat.TOO_FEW_PAIRS);
        } else if (!constant.isEmpty()) {
            note = note(variable, Caveat.CONSTANT_RATER, constant);
        } else {
            result = Correlation.of(a, b, confidence);
            note = Double.isNaN(result.lower()) ? note(variable, Caveat.THREE_PAIRS, List.of()) : null;
        }
        tables.pearson()
                .add(
                        variable,
                        a.rater(),
                        b.rater(),
                        result.r(),
                        result.lower(),
                        result.upper(),
                        result.p(),
                        targets,
                        note);
    }

    /** Blames a lack of targets on the raters who have no values, where there are any. */
    private String tooFew(String variable, List<RaterValues> raters, Caveat otherwise) {
        List<String> absent = RaterValues.absent(raters);
        return note(variable, absent.isEmpty() ? otherwise : Caveat.ABSENT_RATER, absent);
    }

    /** Counts the variable for the caveat's warning, and gives the note for its row. */
    private String note(String variable, Caveat caveat, List<String> raters) {
        caveats.computeIfAbsent(caveat, key -> new LinkedHashSet<>()).add(variable);
        return caveat.note(raters);
    }

    Agreement.Result finish(Consumer<String> warnings) {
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
        caveats.forEach((caveat, variables) -> warnings.accept(caveat.warning(variables)));
        return tables;
    }
}
