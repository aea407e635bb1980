package org.lexitally.engine.ops.compare.agreement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.Jackknife;
import org.lexitally.engine.internal.math.MeanSquares;
import org.lexitally.engine.internal.ratings.Caveat;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.RaterValues;
import org.lexitally.engine.ops.compare.agreement.IccForm.Model;

/** One form of one variable's ICC, or the reason why there is none. */
record IccRow(
        String variable,
        IccForm form,
        Icc icc,
        Interval robust,
        int targets,
        int dropped,
        double absolute,
        @Nullable String note) {

    /**
     * A row for each form, on the targets that all raters have. Where at least twice as many targets have two values or
     * more, the targets are taken to have raters of their own, and model 1 uses all of those.
     */
    static List<IccRow> of(
            String variable, List<RaterValues> raters, List<IccForm> forms, Confidence confidence, Caveats caveats) {
        List<RaterValues> complete = RaterValues.complete(raters);
        int all = raters.get(0).values().length;
        int shared = complete.get(0).values().length;
        List<IccRow> rows = new ArrayList<>();
        for (IccForm form : forms) {
            OneWay own = form.model == Model.ONE_WAY && shared < all ? OneWay.of(raters, false) : null;
            rows.add(
                    own != null && own.targets() >= Math.max(2, 2 * shared)
                            ? ofOwnRaters(variable, own, all, form, confidence, caveats)
                            : ofSharedRaters(variable, raters, complete, form, confidence, caveats));
        }
        return rows;
    }

    /** @param all the number of targets in the table */
    static IccRow ofOwnRaters(
            String variable, OneWay anova, int all, IccForm form, Confidence confidence, Caveats caveats) {
        int targets = anova.targets();
        if (targets < 2 || anova.betweenSquare() + anova.withinSquare() == 0) {
            Caveat cause = targets < 2 ? Caveat.TOO_FEW_RATED : Caveat.NO_VARIANCE;
            return missing(variable, form, targets, all - targets, caveats.note(variable, cause, List.of()));
        }
        Icc icc = Icc.of(form, anova, confidence);
        Interval robust = RobustIcc.of(form, icc, anova.size(), anova.logF(), confidence);
        List<String> notes = new ArrayList<>(List.of(Caveat.OWN_RATERS.note()));
        findCaveats(icc, robust, caveat -> notes.add(caveats.note(variable, caveat, List.of())));
        return new IccRow(variable, form, icc, robust, targets, all - targets, Double.NaN, String.join(" ", notes));
    }

    private static IccRow ofSharedRaters(
            String variable,
            List<RaterValues> raters,
            List<RaterValues> complete,
            IccForm form,
            Confidence confidence,
            Caveats caveats) {
        int targets = complete.get(0).values().length;
        int dropped = raters.get(0).values().length - targets;
        if (raters.size() < 2) {
            return missing(variable, form, targets, dropped, "Only one rater is left.");
        }
        if (targets < 2) {
            return missing(variable, form, targets, dropped, caveats.tooFew(variable, raters, Caveat.TOO_FEW_TARGETS));
        }
        var squares = MeanSquares.of(complete.stream().map(RaterValues::values).toArray(double[][]::new));
        List<String> constant = RaterValues.constant(complete);
        if (constant.size() == raters.size() || (squares.targets() == 0 && squares.residual() == 0)) {
            return missing(variable, form, targets, dropped, caveats.note(variable, Caveat.NO_VARIANCE, List.of()));
        }
        Icc icc = Icc.of(form, squares, confidence);
        Jackknife logF = OneWay.of(complete, form.model == Model.CONSISTENCY).logF();
        Interval robust = form.model == Model.ABSOLUTE
                ? RobustIcc.absolute(form, icc, squares, logF, confidence)
                : RobustIcc.of(form, icc, squares.k(), logF, confidence);
        double absolute = Icc.estimate(IccForm.ICC_2_1, squares);
        List<String> notes = new ArrayList<>();
        Consumer<Caveat> found = caveat -> notes.add(caveats.note(variable, caveat, constant));
        if (!constant.isEmpty()) {
            found.accept(Caveat.CONSTANT_RATER);
        }
        findCaveats(icc, robust, found);
        if (Double.isNaN(absolute)) {
            found.accept(Caveat.NO_ABSOLUTE);
        }
        return new IccRow(variable, form, icc, robust, targets, dropped, absolute, TableLayout.note(notes));
    }

    IccRow with(Caveat caveat) {
        return new IccRow(variable, form, icc, robust, targets, dropped, absolute, note + " " + caveat.note());
    }

    private static IccRow missing(String variable, IccForm form, int targets, int dropped, String note) {
        return new IccRow(variable, form, Icc.MISSING, Interval.MISSING, targets, dropped, Double.NaN, note);
    }

    private static void findCaveats(Icc icc, Interval robust, Consumer<Caveat> found) {
        if (icc.f() == 0) {
            found.accept(Caveat.EQUAL_TARGETS);
        }
        if (Double.isNaN(icc.value())) {
            found.accept(Caveat.UNDEFINED);
        } else if (Double.isNaN(robust.lower()) || Double.isNaN(robust.upper())) {
            found.accept(Caveat.NO_LIMIT);
        }
        if (Double.isInfinite(icc.f())) {
            found.accept(Caveat.NO_ERROR);
        }
    }
}
