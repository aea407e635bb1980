package org.lexitally.engine.ops.compare.agreement;

import static org.lexitally.engine.ops.StatisticsSettings.CONFIDENCE;
import static org.lexitally.engine.ops.StatisticsSettings.RATER;
import static org.lexitally.engine.ops.StatisticsSettings.TARGET;
import static org.lexitally.engine.ops.StatisticsSettings.VARIABLES;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Content;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.LongForm;

/**
 * How well raters agree on each variable. On a numeric scale it gives the intraclass correlation (ICC) and Pearson's r,
 * and on a nominal or an ordinal scale the kappas and Krippendorff's alpha. In each table, the variables come in the
 * order given and the raters in order of first appearance.
 */
public final class Agreement {
    /** What kind of values the raters gave. */
    public enum Scale {
        NUMERIC,
        NOMINAL,
        ORDINAL
    }

    public static final Input SCORES = Input.of(
            "scores",
            "Scores or ratings",
            "One row for each target and rater, or for each target.",
            Input.Trait.NUMBERS);

    public static final Setting<Scale> SCALE = Setting.of(
            "scale", "Scale", Scale.NUMERIC, "The kind of values. The tables kappa and crosstab imply nominal.");
    public static final Setting<List<String>> RATER_COLUMNS = Setting.columns(
            "rater-columns",
            "Rater columns",
            "In place of --rater, where each row is a target and each rater has a column.");
    public static final Setting<String> LEVELS = Setting.of(
            "levels",
            "Order of the ratings",
            "",
            "All ratings from lowest to highest, as A,B. An ordinal scale needs it unless they are numbers.");

    /** The ICCs to give on a numeric scale. They come in the order of {@link IccForm}. */
    public static final Setting<Set<IccForm>> FORMS =
            Setting.supplied("form", "Form of the ICC", Set.of(IccForm.ICC_3_1));

    public static final Output COEFFICIENTS =
            Output.table("coefficients", "also named icc for scores, and kappa for ratings.");
    public static final Output PAIRS =
            Output.table("pairs", "also named pearson for scores, and crosstab for ratings.");
    public static final Output DESCRIPTIVES = Output.table("descriptives", "each rater's mean and SD, or counts.");
    public static final Output SUMMARY = Output.table("summary", "the mean ICC, or the alpha of each rating.");
    public static final Output SPEARMAN = Output.table("spearman", "rho, on a numeric or an ordinal scale.");
    public static final Output LEFT_OUT = Output.table("leftout", "the ICC or alpha without each rater.");
    public static final Output FOREST =
            Output.of("plot", Output.Kind.PLOT, "Also draw each ICC or alpha here, as PNG or SVG.");
    public static final Output HEAT_MAP =
            Output.of("heat-map", Output.Kind.PLOT, "Also draw each pair's r or kappa here, as PNG or SVG.");

    public static final Operation OPERATION = Operation.of(Agreement::plan)
            .reads(SCORES)
            .takes(SCALE, RATER_COLUMNS, guessedInLongForm(TARGET), guessedInLongForm(RATER))
            .takes(VARIABLES.withHelp(VARIABLES.help() + " For ratings, all but text."), LEVELS, FORMS, CONFIDENCE)
            .writes(COEFFICIENTS, PAIRS, DESCRIPTIVES, SUMMARY, SPEARMAN, LEFT_OUT, FOREST, HEAT_MAP, Plot.PAGE);

    private Agreement() {}

    /** Where each rater has a column, each row is a target unless the user names a target column. */
    private static Setting<String> guessedInLongForm(Setting<String> column) {
        return column.guessedAmong((columns, settings) ->
                settings.get(RATER_COLUMNS).isEmpty() ? column.candidates(columns, settings) : List.of());
    }

    private static Operation.Job plan(Context context) {
        Columns input = Content.of(context.table(SCORES));
        boolean numeric = context.get(SCALE) == Scale.NUMERIC;
        LongForm form = context.get(RATER_COLUMNS).isEmpty()
                ? LongForm.of(
                        input,
                        context.settings().require(TARGET),
                        context.settings().require(RATER))
                : stacked(input, context.settings(), numeric);
        var outputs = new AgreementOutputs(context, form.isStacked() ? "" : context.get(RATER));
        return numeric
                ? new NumericAgreement(context, form, outputs)
                : new CategoricalAgreement(context, form, outputs);
    }

    private static LongForm stacked(Columns input, Settings settings, boolean numeric) {
        int target = Labels.optionalColumn(input, settings, TARGET);
        Set<Integer> raters = new LinkedHashSet<>();
        for (String name : settings.get(RATER_COLUMNS)) {
            int column = Labels.column(input, name, RATER_COLUMNS);
            if (column == target) {
                throw new InputException(
                        "The column \"" + name + "\" names the target, so it cannot hold a rater's ratings too.",
                        RATER_COLUMNS);
            }
            if (numeric) {
                Refusals.requireNumbers(
                        input.get(column),
                        "Convert it to numbers, or compare the ratings on a nominal or an ordinal scale.",
                        SCALE);
            }
            raters.add(column);
        }
        if (raters.size() == 1) {
            throw new InputException("Only one rater's column is chosen. Choose two or more.", RATER_COLUMNS);
        }
        return LongForm.stacked(input, target, List.copyOf(raters), numeric);
    }
}
