/**
 * The equivalence test of Dudău and Sava (2021) as one operation. It splits the documents and trains the classifiers
 * itself, and runs Agreement, Language Standardizer and Language Separability for all else.
 */
@NullMarked
package org.lexitally.engine.ops.compare.equivalence;

import org.jspecify.annotations.NullMarked;
