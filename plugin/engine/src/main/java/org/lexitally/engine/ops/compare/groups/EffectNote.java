package org.lexitally.engine.ops.compare.groups;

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
    static final String ONE_DECIDES = "No test: the effect rests on a single text or cluster.";
    static final String NO_ERROR = "No test: the effect is exactly the same in every text or cluster.";
    static final String FEW_DF = "With fewer than 4 degrees of freedom, the limits and p are rough.";
    static final String NO_OVERALL =
            "No overall test: the score does not vary in some group, or there are too few texts or clusters.";
    static final String NO_HETEROGENEITY = "No test of heterogeneity: there are too few clusters, or the strata repeat the same scores.";

    private EffectNote() {}

    /** Below 4 degrees of freedom, robust tests are not known to hold their level. The bound allows for rounding. */
    static boolean isFew(double df) {
        return df < 3.999;
    }
}
