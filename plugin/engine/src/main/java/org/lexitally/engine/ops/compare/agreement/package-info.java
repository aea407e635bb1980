/**
 * Agreement between raters. {@code Agreement} is the operation. {@code NumericAgreement} computes it for scores, with
 * the ICC and correlations, and {@code CategoricalAgreement} for nominal and ordinal ratings, with kappas and alphas.
 */
@NullMarked
package org.lexitally.engine.ops.compare.agreement;

import org.jspecify.annotations.NullMarked;
