package org.lexitally.nodes.statistics;

import org.lexitally.engine.ops.compare.differences.Differences;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.ViewFactory;

/** The Paired Differences node. */
public final class PairedDifferencesNodeFactory extends ViewFactory {

    @Override
    protected Description description() {
        return new Description(
                        Differences.OPERATION,
                        PairedDifferencesParameters.class,
                        "Paired Differences",
                        "differences.png")
                .summary("Measures how far translations, languages or judges move each score from a reference.")
                .details("""
                <p>Takes one row for each target (a document) and rater (a translation, language or judge). For each
                variable it compares each rater with the reference rater, on the targets that both have. A positive
                difference means that the rater scores higher.</p>
                <p>With many targets, even a trivial difference has a small p. Cohen's <i>d</i> gives its size in SDs
                of the scores. The equivalence test (TOST) asks whether it is small enough: <i>Equivalent</i> is
                <i>yes</i> where d is significantly inside the bound, and otherwise <i>not shown</i>. <i>Holm p</i>
                corrects the t-test for all the rows of the table.</p>
                <p>Connect the raw scores, since standardizing removes the differences.</p>
                <p><b>Example.</b> Three documents score 2, 4, 6 in the original and 3, 4, 8 in translation. The mean
                difference is 1, or 25% of the original's mean. The original's SD is 2, so d is 0.5.</p>
                """)
                .input("Scores", "One row for each target and rater, and one column for each variable.")
                .input(
                        "Dictionary",
                        "Optional: the dictionary that gave the scores. It tells the summary which categories"
                                + " belong together. Without it, a parent category counts beside its children.")
                .output(
                        "Differences",
                        "For each variable and rater: the mean difference with its limits, also as a percentage"
                                + " of the reference's mean, the paired t-test, d, the equivalence test and r.")
                .output(
                        "Summary",
                        "For each group of categories and each rater: the mean r, and the overall d of the leaf"
                                + " categories. Descriptors, such as WC, and punctuation are groups of their own.")
                .output("Plot", "Each d with its limits over the bands of its labels, as an image.")
                .view("Plot", "The plot of d, with how to read it.")
                .keywords("paired t-test, Cohen's d, effect size, TOST, equivalence, translation, Holm");
    }
}
