/** The sample of texts that people rate, so that scores can be checked against their judgement. */
@NullMarked
package org.lexitally.engine.ops.study.sample;

import org.jspecify.annotations.NullMarked;
