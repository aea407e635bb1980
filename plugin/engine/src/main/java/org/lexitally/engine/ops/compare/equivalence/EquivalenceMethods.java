package org.lexitally.engine.ops.compare.equivalence;

import static org.lexitally.engine.ops.StatisticsSettings.CONFIDENCE;

import java.util.List;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.methods.MethodsParagraph;
import org.lexitally.engine.ops.compare.equivalence.CategoryRoles.Role;
import org.lexitally.engine.ops.compare.separability.Separability;

/** Words the test for a paper's methods section. */
final class EquivalenceMethods {
    private EquivalenceMethods() {}

    static MethodsParagraph of(SplitScores scores, CategoryRoles roles, Settings settings) {
        return MethodsParagraph.ofScores(
                        roles.tested().stream().map(roles.variables::column).toList())
                .add("We tested the equivalence of " + Counted.of(scores.languages.size(), "language") + " ("
                        + String.join(", ", scores.languages) + ") after Dudău and Sava (2021).")
                .add(
                        "A category was judged poolable where its ICC(3,1) on the raw scores (Shrout & Fleiss, 1979) was at least "
                                + settings.get(Equivalence.LOWEST_ICC)
                                + ", and poolable without standardizing where its ICC(2,1) was"
                                + " also at least " + PoolingAdvice.GOOD_ICC + " and at most "
                                + Lettering.percent(PoolingAdvice.LARGEST_LEVEL_SHARE)
                                + " of its variance lay between languages.")
                .add(scores.split.summary())
                .add("The split was random (seed " + settings.get(Equivalence.SEED)
                        + ") and kept the translations of a document"
                        + " together. Scores were standardized with the means and SDs of the training documents, around the"
                        + " grand mean or within languages.")
                .add(classifiers(roles))
                .add("Each pair's AUC was computed from its decision values, with a "
                        + Lettering.percent(settings.get(CONFIDENCE))
                        + " confidence interval on the logit scale (DeLong et al.,"
                        + " 1988). An AUC below " + settings.get(Separability.THRESHOLD)
                        + " counted as equivalent, unless the"
                        + " classifier's output was all but constant.")
                .cite(
                        "Chang, C.-C., & Lin, C.-J. (2011). LIBSVM: A library for support vector machines. ACM Transactions on"
                                + " Intelligent Systems and Technology, 2(3), Article 27.")
                .cite(
                        "DeLong, E. R., DeLong, D. M., & Clarke-Pearson, D. L. (1988). Comparing the areas under two or more"
                                + " correlated receiver operating characteristic curves: A nonparametric approach. Biometrics, 44(3),"
                                + " 837–845.")
                .cite(
                        "Dudău, D. P., & Sava, F. A. (2021). Performing multilingual analysis with Linguistic Inquiry and Word"
                                + " Count 2015 (LIWC2015). An equivalence study of four languages. Frontiers in Psychology, 12, 570568.")
                .cite(
                        "Shrout, P. E., & Fleiss, J. L. (1979). Intraclass correlations: Uses in assessing rater reliability."
                                + " Psychological Bulletin, 86(2), 420–428.");
    }

    private static String classifiers(CategoryRoles roles) {
        List<String> grammar = roles.names(roles.with(Role.GRAMMAR));
        int content = roles.with(Role.CONTENT).size();
        int all = roles.classified().size();
        return "For each pair of languages, a support vector machine (LIBSVM; Chang & Lin, 2011) with a cost of 1 was trained"
                + " with a linear kernel on the first two principal components of "
                + Counted.of(all, "category", "categories")
                + (content == 0 || content == all
                        ? ""
                        : " and of the " + Counted.of(content, "content category", "content categories") + " among them"
                                + (grammar.isEmpty() ? "" : " (without " + String.join(", ", grammar) + ")"))
                + ", and with an RBF kernel (gamma = 1/" + all + ") on the categories themselves.";
    }
}
