/**
 * The scorers and the standardizer as stages of Spark ML. It translates params, columns and cells, and the engine decides
 * the rest. It names no Scala collection that differs between Scala 2.12 and 2.13, so one jar serves Spark 3.5 and 4.
 */
@NullMarked
package org.lexitally.spark;

import org.jspecify.annotations.NullMarked;
