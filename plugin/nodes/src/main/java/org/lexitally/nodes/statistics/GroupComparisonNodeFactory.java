package org.lexitally.nodes.statistics;

import org.lexitally.engine.ops.compare.groups.GroupComparison;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.ViewFactory;

/** The Group Comparison node. */
public final class GroupComparisonNodeFactory extends ViewFactory {

    @Override
    protected Description description() {
        return new Description(
                        GroupComparison.OPERATION, GroupComparisonParameters.class, "Group Comparison", "groups.png")
                .summary("Tests which scores differ between groups, or go with a numeric outcome.")
                .details("""
                <p>Takes one row for each text, and tests all scores at once. For groups it gives the means and SDs,
                Cohen's <i>d</i> with its confidence interval, and Welch's t-test, for each group against a reference. A
                positive d means that the group scores higher. Three or more groups also get an overall test. For a
                numeric outcome it gives Pearson's or Spearman's correlation. <i>Adjusted p</i> allows for all the rows
                of the table, so pick the variables before you see the results.</p>
                <p>With texts in several languages, compare within languages: each gets its own effects, which are then
                pooled, and <i>Heterogeneity p</i> tests whether they differ. The scores need no standardizing first. If
                each group wrote in a language of its own, group and language cannot be told apart, and the node says
                so.</p>
                <p>With covariates, d is the adjusted difference over the unadjusted SD, and r is the partial
                correlation. If a person gave several texts, name the persons as clusters. The robust errors are
                corrected for small samples.</p>
                <p><b>Example.</b> Three calm posts score 1, 2, 3 on anxiety, and three stressed posts 3, 4, 5. The
                means differ by 2 and the SD is 1, so d is 2. With so few posts its 95% interval runs from −0.15 to
                4.02, and p is 0.07.</p>
                """)
                .input("Scores", "One row for each text, with its scores and its group or outcome.")
                .output(
                        "Effects",
                        "For each variable and group: d or r with its confidence interval, the test, the adjusted p,"
                                + " and the means and SDs. Within languages it has the pooled effects, without means.")
                .output("Strata", "The same for each language. It is empty unless you compare within languages.")
                .output("Plot", "A forest plot of the effects, sorted by size, as an image.")
                .view("Report", "The answer in words, the forest plot, the effects, and a methods paragraph.")
                .keywords("t-test, Welch, ANOVA, ANCOVA, Cohen's d, effect size, correlation, Pearson, Spearman, forest"
                        + " plot, false discovery rate, cluster-robust, covariates");
    }
}
