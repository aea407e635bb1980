package org.lexitally.cli;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.agreement.Agreement.Scale;
import org.lexitally.engine.ops.compare.agreement.IccForm;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "agreement",
        description = "Tells for each variable how well languages, translations or judges agree.",
        footer = "lexitally agreement --target talk --rater language --form all scores.csv")
final class AgreementCommand extends OperationCommand {
    /** The names of the first two tables on a numeric scale, and on the others. */
    private static final Map<String, Output> OF_SCORES =
            Map.of("icc", Agreement.COEFFICIENTS, "pearson", Agreement.PAIRS);

    private static final Map<String, Output> OF_RATINGS =
            Map.of("kappa", Agreement.COEFFICIENTS, "crosstab", Agreement.PAIRS);

    @Option(
            names = "--form",
            paramLabel = "FORM",
            description =
                    "ICC(1,1) to ICC(3,k), also written ICC1 to ICC3k, or all. Repeat it for several. Default: ICC(3,1).")
    List<String> forms = new ArrayList<>();

    AgreementCommand() {
        super(Agreement.OPERATION);
    }

    private String tableName() {
        return flag("--table", "").toLowerCase(Locale.ROOT);
    }

    private Scale scale() {
        return flag("--scale", OF_RATINGS.containsKey(tableName()) ? Scale.NOMINAL : Scale.NUMERIC);
    }

    /** Ratings are read as they were typed, also where they look like numbers. */
    @Override
    boolean hasNumbers(Input input) {
        return scale() == Scale.NUMERIC;
    }

    @Override
    Output table(String name) {
        Output named = (scale() == Scale.NUMERIC ? OF_SCORES : OF_RATINGS).get(tableName());
        return named != null ? named : super.table(name);
    }

    @Override
    Settings complete(Settings flags) {
        boolean numeric = scale() == Scale.NUMERIC;
        refuseIf(
                (numeric ? OF_RATINGS : OF_SCORES).containsKey(tableName())
                        || (scale() == Scale.NOMINAL && tableName().equals(Agreement.SPEARMAN.key())),
                ("--table " + tableName() + " does not go with --scale " + scale() + ".").toLowerCase(Locale.ROOT));
        refuseIf(
                numeric && !flags.get(Agreement.LEVELS).isEmpty(),
                "--levels needs --scale nominal or --scale ordinal.");
        refuseIf(!numeric && !forms.isEmpty(), "--form chooses the ICC, which needs a numeric scale.");
        refuseIf(
                flags.has(Agreement.RATER_COLUMNS)
                        && (flags.has(StatisticsSettings.RATER) || flags.has(StatisticsSettings.VARIABLES)),
                "--rater-columns takes the place of --rater and --columns.");
        Set<IccForm> chosen = EnumSet.noneOf(IccForm.class);
        for (String form : forms) {
            chosen.addAll(form.equalsIgnoreCase("all") ? EnumSet.allOf(IccForm.class) : Set.of(IccForm.parse(form)));
        }
        return (forms.isEmpty() ? flags : flags.with(Agreement.FORMS, chosen)).with(Agreement.SCALE, scale());
    }
}
