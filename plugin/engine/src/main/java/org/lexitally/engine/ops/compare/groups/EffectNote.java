package org.lexitally.engine.ops.compare.groups;

import java.util.List;
import org.lexitally.engine.internal.cells.Suggestion;

/** Why a result is missing or needs care, in the words of the column Note. */
final class EffectNote {
    static final String FEW_TEXTS = "The group or the reference has fewer than 2 texts with this score.";
    static final String FEW_CLUSTERS = "The group or the reference has this score from fewer than 2 clusters.";
    static final String CONSTANT = "The score does not vary.";
    static final String CONSTANT_IN_GROUPS = "The score does not vary within the group or within the reference.";
    static final String FEW_FOR_R = "Too few texts have this score.";
    static final String FEW_FOR_LIMITS = "Too few texts have this score to give limits.";
    static final String CONSTANT_OUTCOME = "The outcome does not vary, or the covariates determine it.";
    static final String GROUP_DETERMINED = "The covariates determine the group.";
    static final String SCORE_DETERMINED = "The covariates determine the score.";
    static final String PERFECT = "The correlation is perfect.";
    static final String ONE_DECIDES = "The effect rests on a single text or cluster, and so has no test.";
    static final String NO_ERROR = "The effect is exactly the same in every text or cluster, and so has no test.";
    static final String FEW_DF = "With fewer than 4 degrees of freedom, the limits and p are rough.";
    static final String ONE_CONSTANT =
            "All texts of one group have the same score. If that group is small, p may be far too small.";
    static final String DISAGREE =
            "The limits of d assume equal SDs and p does not, so they disagree about 0. Go by p.";
    static final String NO_OVERALL =
            "No overall test: the score does not vary in some group, or there are too few texts or clusters.";
    static final String NO_HETEROGENEITY =
            "No test of heterogeneity: there are too few clusters, or the strata repeat the same scores.";

    private EffectNote() {}

    /** For a pooled effect, from the note of the strata that it lacks. */
    static String leftOut(List<String> strata, String cause) {
        return "Not pooled: " + Suggestion.list(strata) + ", where " + Character.toLowerCase(cause.charAt(0))
                + cause.substring(1);
    }

    /** Below 4 degrees of freedom, robust tests are not known to hold their level. The bound allows for rounding. */
    static boolean isFew(double df) {
        return df < 3.999;
    }
}
