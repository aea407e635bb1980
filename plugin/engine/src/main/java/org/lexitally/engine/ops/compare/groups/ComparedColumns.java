package org.lexitally.engine.ops.compare.groups;

import static org.lexitally.engine.ops.StatisticsSettings.VARIABLES;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.CATEGORICAL;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.CLUSTER;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.CORRELATION;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.COVARIATES;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.GROUP;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.OUTCOME;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.REFERENCE;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.WITHIN;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.Variables;

/** The columns that have a role in a comparison, by their indexes. One that is not chosen is -1. */
final class ComparedColumns {
    final Columns input;

    /** Whether the scores are compared between groups, and not correlated with an outcome. */
    final boolean hasGroups;

    /** The group column or the outcome. */
    final int compared;

    final int within;
    final int cluster;
    final List<Integer> covariates;
    final Variables variables;
    private final List<Integer> categorical;

    ComparedColumns(Columns input, Settings settings) {
        this.input = input;
        hasGroups = settings.get(OUTCOME).isEmpty();
        Setting<String> chosen = hasGroups ? GROUP : OUTCOME;
        if (!hasGroups && !settings.get(GROUP).isEmpty()) {
            throw new InputException("Both a group column and an outcome are chosen. Choose one of the two.", OUTCOME);
        }
        if (settings.get(chosen).isEmpty()) {
            throw new InputException(
                    "Choose the column that names the groups, or else a numeric outcome to correlate with.", GROUP);
        }
        compared = Labels.optionalColumn(input, settings, chosen);
        within = Labels.optionalColumn(input, settings, WITHIN);
        cluster = Labels.optionalColumn(input, settings, CLUSTER);
        categorical = several(settings, CATEGORICAL);
        covariates = Stream.concat(several(settings, COVARIATES).stream(), categorical.stream())
                .distinct()
                .toList();
        refuseMisfits(settings);
        Map<Integer, String> roles = new HashMap<>();
        covariates.forEach(covariate -> roles.put(covariate, "covariate"));
        roles.put(cluster, "cluster");
        roles.put(within, "stratum");
        roles.put(compared, role());
        roles.remove(-1);
        variables = Variables.choose(input, settings.get(VARIABLES), roles);
    }

    private List<Integer> several(Settings settings, Setting<List<String>> columns) {
        return settings.get(columns).stream()
                .map(name -> Labels.column(input, name, columns))
                .toList();
    }

    private void refuseMisfits(Settings settings) {
        String quoted = "The column \"" + name(compared) + "\" ";
        if (!hasGroups) {
            Refusals.requireNumbers(
                    input.get(compared), "Convert it to numbers, or choose it as the group column.", OUTCOME);
        }
        refuseIf(
                !hasGroups && !settings.get(REFERENCE).isBlank(),
                "A numeric outcome has no reference group. Leave that out, or choose a group column.",
                REFERENCE);
        refuseIf(
                hasGroups && settings.get(CORRELATION) != CORRELATION.byDefault(),
                "Spearman's correlation needs a numeric outcome. Leave it out, or choose an outcome.",
                CORRELATION);
        refuseIf(
                covariates.contains(compared),
                quoted + "is the " + role() + ", so it cannot be a covariate too. Leave it out.",
                categorical.contains(compared) ? CATEGORICAL : COVARIATES);
        refuseIf(
                hasGroups && cluster == compared,
                quoted + "names the groups, so it cannot name the clusters too. Choose the column of the persons.",
                CLUSTER);
        refuseIf(
                within >= 0 && cluster == within,
                "The strata cannot be the clusters too, since each would hold just one. For several texts from one"
                        + " person, choose the persons as clusters only.",
                CLUSTER);
    }

    private static void refuseIf(boolean mistaken, String message, Setting<?> setting) {
        if (mistaken) {
            throw new InputException(message, setting);
        }
    }

    String role() {
        return hasGroups ? "group" : "outcome";
    }

    /** The name of the effect size. */
    String symbol() {
        return hasGroups ? "d" : "r";
    }

    String name(int column) {
        return input.get(column).name();
    }

    boolean isCategorical(int covariate) {
        return categorical.contains(covariate) || !input.get(covariate).type().isNumeric();
    }

    /** A column of languages that the comparison takes no account of, or -1. */
    int ignoredLanguage() {
        int language = Guess.language(input).map(input.names()::indexOf).orElse(-1);
        return within >= 0 || language == compared || covariates.contains(language) ? -1 : language;
    }
}
