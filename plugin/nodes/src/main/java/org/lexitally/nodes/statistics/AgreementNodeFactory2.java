package org.lexitally.nodes.statistics;

import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.ViewFactory;

/** The Agreement node with all its ports, as older workflows have it. New ones get {@link AgreementNodeFactory3}. */
public class AgreementNodeFactory2 extends ViewFactory {
    @Override
    protected Description description() {
        return new Description(Agreement.OPERATION, AgreementParameters.class, "Agreement", "agreement.png")
                .summary("Tells how well languages, translations or judges agree, on scores or on ratings.")
                .details("""
                <p>Takes one row for each target (a document) and rater (a language, translation or judge), as Category
                Scorer gives them for a parallel corpus, or one column for each rater.</p>
                <p>On a <b>numeric</b> scale, it gives for each variable the intraclass correlation (ICC) of Shrout and
                Fleiss, rated <i>poor</i> below 0.5, <i>moderate</i> below 0.75, <i>good</i> up to 0.9 and
                <i>excellent</i> above that. Connect the raw scores: standardizing first makes the agreement look better than it is. A target
                that lacks a rater's value is left out of that variable's ICC, and counted.</p>
                <p>On a <b>nominal</b> or an <b>ordinal</b> scale, it gives percentage agreement, Cohen's kappa for each
                pair of raters, and Fleiss' kappa and Krippendorff's alpha for all of them. Alpha uses every target
                that has two ratings, and is <i>reliable</i> from 0.8 and <i>tentative</i> from 0.667. Case and spaces do
                not matter, 1 and 1.0 are one rating, and an empty cell or NA is none.</p>
                <p><b>Example.</b> Three documents score 1, 2, 3 in English and 3, 4, 5 in Dutch. The languages rise
                together, so ICC(3,1) is 1. Their levels differ, so ICC(2,1) is 0.33.</p>
                """)
                .input(
                        "Scores or ratings",
                        "One row for each target and rater with a column for each variable, or one row for each target"
                                + " with a column for each rater.")
                .output(
                        "Coefficients",
                        "Numeric: for each variable and form, the ICC with its limits, F test and rating. The robust"
                                + " limits also hold for skewed scores. Nominal or ordinal: percentage agreement, the"
                                + " kappas and alpha with their limits, for all raters and for each pair.")
                .output(
                        "Pairs",
                        "Numeric: for each variable and pair of raters, Pearson's r with its limits and p."
                                + " Nominal or ordinal: how often each pair of raters gave each pair of ratings.")
                .output(
                        "Descriptives",
                        "Numeric: for each variable and rater, n, mean and SD."
                                + " Nominal or ordinal: how often each rater gave each rating.")
                .output(
                        "Summary",
                        "Numeric: for each form, the mean ICC, how many categories have each rating, and how many"
                                + " correlations are above 0.50 and from 0.72 up. WC, WPS, BigWords, Dic and"
                                + " punctuation are not counted. Nominal or ordinal: the alpha of each rating against"
                                + " all others, which shows the ones that raters confuse.")
                .output(
                        "Spearman",
                        "For each variable and pair of raters: rho, which a few extreme targets cannot sway."
                                + " It is empty on a nominal scale.")
                .output(
                        "Rater left out",
                        "For each variable and rater: the ICC or alpha of the other raters, and how much higher it is.")
                .output("Forest plot", "The ICCs or alphas with their limits over their bands, as an image.")
                .output("Heat map", "Pearson's r or Cohen's kappa by variable and pair of raters, as an image.")
                .view("Plots", "The forest plot and the heat map, with how to read them.")
                .keywords("ICC, intraclass correlation, Pearson, Spearman, forest plot, heat map, reliability,"
                        + " equivalence, inter-rater, kappa, Cohen, Fleiss, Krippendorff, intercoder");
    }
}
