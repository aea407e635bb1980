package org.lexitally.engine.ops.compare.groups;

/** How a score is correlated with a numeric outcome. */
public enum CorrelationMethod {
    PEARSON,
    /** Pearson's r of the ranks. Numeric covariates are ranked too. */
    SPEARMAN
}
