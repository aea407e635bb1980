/**
 * The generalized matching law: whether a behavior, such as posting trust words, keeps pace with its reinforcers, such
 * as likes. Rows are put in order, cut into blocks and fitted, and the fit is set against shuffled reinforcers.
 */
@NullMarked
package org.lexitally.engine.ops.study.matchinglaw;

import org.jspecify.annotations.NullMarked;
