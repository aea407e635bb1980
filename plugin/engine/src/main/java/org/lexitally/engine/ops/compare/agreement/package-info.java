/** How well raters agree: intraclass correlations for scores, and kappas and alpha for ratings. */
@NullMarked
package org.lexitally.engine.ops.compare.agreement;

import org.jspecify.annotations.NullMarked;
