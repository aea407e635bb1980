package org.lexitally.engine.internal.math;

/** A row of a sparse matrix: its columns in ascending order, and their weights. */
@SuppressWarnings("ArrayRecordComponent") // Read in the innermost loops, and never compared.
public record SparseVector(int[] columns, double[] weights) {}
