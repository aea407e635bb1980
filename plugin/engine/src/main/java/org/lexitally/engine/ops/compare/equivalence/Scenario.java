package org.lexitally.engine.ops.compare.equivalence;

import org.lexitally.engine.ops.compare.standardize.Standardizer.Scope;

/** The paper's four ways to tell languages apart, and two with a classifier that is not linear. */
enum Scenario {
    GRAND_MEAN_ALL("Grand mean, all categories", Scope.GRAND_MEAN, false, true),
    GRAND_MEAN_CONTENT("Grand mean, content categories", Scope.GRAND_MEAN, true, true),
    WITHIN_ALL("Within languages, all categories", Scope.GROUPS, false, true),
    WITHIN_CONTENT("Within languages, content categories", Scope.GROUPS, true, true),
    WITHIN_RADIAL("Within languages, all categories, RBF kernel", Scope.GROUPS, false, false),
    GRAND_MEAN_RADIAL("Grand mean, all categories, RBF kernel", Scope.GRAND_MEAN, false, false);

    /** Its name in the tables. */
    final String label;

    final Scope scope;
    final boolean contentOnly;

    /** A linear SVM on two principal components, and not an RBF kernel on the categories themselves. */
    final boolean linear;

    Scenario(String label, Scope scope, boolean contentOnly, boolean linear) {
        this.label = label;
        this.scope = scope;
        this.contentOnly = contentOnly;
        this.linear = linear;
    }
}
