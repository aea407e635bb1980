/** Measures the built-in dictionary against translations, human ratings and LIWC2015's output. */
@NullMarked
package org.lexitally.benchmarks.validation;

import org.jspecify.annotations.NullMarked;
