package org.lexitally.engine.ops.compare.groups;

import static org.lexitally.engine.ops.StatisticsSettings.CONFIDENCE;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.ADJUSTMENT;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.CORRELATION;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.math.PValues;
import org.lexitally.engine.internal.methods.MethodsParagraph;

/** Says in words what a comparison did: for its plot, for a command's user, and for a paper's methods section. */
final class ComparisonWording {
    private final ComparedRows table;
    private final ComparedColumns columns;
    private final Settings settings;

    ComparisonWording(ComparedRows table, Settings settings) {
        this.table = table;
        this.settings = settings;
        columns = table.columns;
    }

    /** Empty for an outcome. */
    String reference() {
        return columns.hasGroups ? table.groups.get(table.reference()) : "";
    }

    private boolean ranks() {
        return settings.get(CORRELATION) == CorrelationMethod.SPEARMAN;
    }

    private boolean isRegression() {
        return table.hasClusters() || !table.covariates.isEmpty();
    }

    String level() {
        return Lettering.percent(settings.get(CONFIDENCE));
    }

    /** Such as "Cohen's d". */
    String effectSize() {
        String size = columns.hasGroups ? "Cohen's d" : ranks() ? "Spearman's rho" : "Pearson's r";
        return table.covariates.isEmpty() ? size : size + (columns.hasGroups ? " (adjusted)" : " (partial)");
    }

    String title() {
        String column = table.compared.name();
        if (!columns.hasGroups) {
            return "Correlations with " + column;
        }
        int[] others = table.otherGroups();
        return column + ": " + (others.length == 1 ? table.groups.get(others[0]) : "each group") + " against "
                + reference();
    }

    /** What the run has settled that the settings leave open. */
    List<String> choices() {
        List<String> choices = new ArrayList<>();
        if (columns.hasGroups) {
            choices.add("The reference group in \"" + table.compared.name() + "\" is \"" + reference()
                    + "\". A positive d means that the other group scores higher.");
        }
        if (!table.covariates.isEmpty()) {
            choices.add("Covariates: " + covariates() + ".");
        }
        return choices;
    }

    private String covariates() {
        return table.covariates.stream()
                .map(covariate -> '"' + covariate.name() + "\" ("
                        + (covariate.isNumeric() ? "numeric" : Counted.of(covariate.levels(), "category", "categories"))
                        + ")")
                .collect(Collectors.joining(", "));
    }

    /** @param tests how many p values were adjusted together */
    MethodsParagraph methods(long tests) {
        MethodsParagraph text = MethodsParagraph.ofScores(IntStream.range(0, columns.variables.size())
                .mapToObj(columns.variables::column)
                .toList());
        String scores = Counted.of(columns.variables.size(), "score") + " of " + Counted.of(table.size(), "text");
        if (columns.hasGroups) {
            describeGroups(text, scores);
        } else {
            describeOutcome(text, scores);
        }
        if (table.hasClusters()) {
            int clusters = IntStream.of(table.clusterOfRow).max().orElse(0) + 1;
            text.add("Standard errors were cluster-robust (CR2) over " + Counted.of(clusters, "cluster") + " of \""
                            + columns.name(columns.cluster) + "\", with Satterthwaite degrees of freedom (Pustejovsky &"
                            + " Tipton, 2018).")
                    .cite("Pustejovsky, J. E., & Tipton, E. (2018). Small-sample methods for cluster-robust variance"
                            + " estimation and hypothesis testing in fixed effects models. Journal of Business &"
                            + " Economic Statistics, 36(4), 672–683.");
        }
        if (table.hasStrata()) {
            describePooling(text);
        }
        String adjusted =
                "The p values of " + Counted.of(tests, "effect") + " were adjusted together by the method of ";
        if (settings.get(ADJUSTMENT) == Adjustment.BH) {
            text.add(adjusted + "Benjamini and Hochberg (1995).")
                    .cite("Benjamini, Y., & Hochberg, Y. (1995). Controlling the false discovery rate: A practical and"
                            + " powerful approach to multiple testing. Journal of the Royal Statistical Society, Series"
                            + " B, 57(1), 289–300.");
        } else {
            text.add(adjusted + "Holm (1979).").cite(PValues.HOLM);
        }
        return text;
    }

    private void describeGroups(MethodsParagraph text, String scores) {
        text.add("We compared " + scores + " between the " + table.groups.size() + " groups of \""
                + table.compared.name() + "\", with \"" + reference() + "\" as the reference.");
        if (isRegression()) {
            text.add("Each difference was the group's coefficient in a linear regression"
                    + (table.covariates.isEmpty() ? "" : " that adjusted for " + covariates())
                    + (table.hasClusters()
                            ? "."
                            : ", with robust (HC2) standard errors and Satterthwaite degrees of freedom."));
            text.add("Cohen's d was that difference over the two groups' pooled, unadjusted SD, with a " + level()
                    + " confidence interval by the delta method.");
        } else {
            text.add("Differences were tested by Welch's t test. Cohen's d used the two groups' pooled SD, with a "
                    + level() + " confidence interval from the noncentral t distribution.");
        }
        if (table.groups.size() > 2) {
            String test = isRegression() || table.hasStrata() ? "a robust Wald test (HTZ)" : "Welch's ANOVA";
            text.add("The overall test of the groups was " + test
                    + (table.hasStrata() ? " on scores standardized within \"" + table.strata.name() + "\"." : "."));
        }
    }

    private void describeOutcome(MethodsParagraph text, String scores) {
        text.add("We correlated " + scores + " with \"" + table.compared.name() + "\" by "
                + (ranks() ? "Spearman's rho" : "Pearson's r")
                + (table.covariates.isEmpty() ? "" : ", partialling out " + covariates()) + ".");
        String limits = "The " + level() + " confidence intervals were based on Fisher's z";
        if (table.hasClusters()) {
            text.add(limits + " and the delta method, and each test was that of the outcome's slope in a linear"
                    + " regression of the " + (ranks() ? "ranks." : "score."));
        } else if (ranks()) {
            text.add(limits + ", with the variance of Bonett and Wright (2000).")
                    .cite("Bonett, D. G., & Wright, T. A. (2000). Sample size requirements for estimating Pearson,"
                            + " Kendall and Spearman correlations. Psychometrika, 65(1), 23–28.");
        } else {
            text.add(limits + ".");
        }
    }

    private void describePooling(MethodsParagraph text) {
        text.add("Effects were estimated within each value of \"" + table.strata.name() + "\" ("
                + Suggestion.list(table.stratumNames) + "), and pooled as a fixed-effects mean of "
                + (columns.hasGroups ? "d" : "Fisher's z") + ", weighted by sample size.");
        text.add("Whether they differed was tested by "
                + (table.hasClusters()
                        ? "a robust Wald test (HTZ)."
                        : columns.hasGroups ? "Welch's small-sample form of Cochran's Q." : "Cochran's Q."));
    }
}
