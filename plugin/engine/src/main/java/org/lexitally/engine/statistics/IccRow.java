package org.lexitally.engine.statistics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One form of one variable's ICC, on the targets that all the raters have, or the reason why there is none. */
record IccRow(
        IccForm form,
        Icc icc,
        int targets,
        int dropped,
        double absolute,
        @Nullable String note) {

    /** A row for each form. */
    static List<IccRow> of(
            String variable, List<RaterValues> raters, List<IccForm> forms, Confidence confidence, Caveats caveats) {
        List<RaterValues> complete = RaterValues.complete(raters);
        int targets = complete.get(0).values().length;
        int dropped = raters.get(0).values().length - targets;
        if (raters.size() < 2) {
            return missing(forms, targets, dropped, "Only one rater is left.");
        }
        if (targets < 2) {
            return missing(forms, targets, dropped, caveats.tooFew(variable, raters, Caveat.TOO_FEW_TARGETS));
        }
        var squares = MeanSquares.of(complete.stream().map(RaterValues::values).toArray(double[][]::new));
        List<String> constant = RaterValues.constant(complete);
        if (constant.size() == raters.size() || (squares.targets() == 0 && squares.residual() == 0)) {
            return missing(forms, targets, dropped, caveats.note(variable, Caveat.NO_VARIANCE, List.of()));
        }
        double absolute = Icc.estimate(IccForm.ICC_2_1, squares);
        List<IccRow> rows = new ArrayList<>();
        for (IccForm form : forms) {
            Icc icc = Icc.of(form, squares, confidence);
            List<String> notes = new ArrayList<>();
            findCaveats(icc, absolute, constant, caveat -> notes.add(caveats.note(variable, caveat, constant)));
            rows.add(new IccRow(
                    form, icc, targets, dropped, absolute, notes.isEmpty() ? null : String.join(" ", notes)));
        }
        return rows;
    }

    private static List<IccRow> missing(List<IccForm> forms, int targets, int dropped, String note) {
        return forms.stream()
                .map(form -> new IccRow(form, Icc.MISSING, targets, dropped, Double.NaN, note))
                .toList();
    }

    private static void findCaveats(Icc icc, double absolute, List<String> constant, Consumer<Caveat> found) {
        if (!constant.isEmpty()) {
            found.accept(Caveat.CONSTANT_RATER);
        }
        if (icc.f() == 0) {
            found.accept(Caveat.EQUAL_TARGETS);
        }
        if (Double.isNaN(icc.value())) {
            found.accept(Caveat.UNDEFINED);
        } else if (Double.isNaN(icc.lower()) || Double.isNaN(icc.upper())) {
            found.accept(Caveat.NO_LIMIT);
        }
        if (Double.isNaN(absolute)) {
            found.accept(Caveat.NO_ABSOLUTE);
        }
        if (Double.isInfinite(icc.f())) {
            found.accept(Caveat.NO_ERROR);
        }
    }
}
