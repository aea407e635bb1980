/**
 * Drives nodes from inside a real KNIME, for what its batch executor cannot do. The tests and benchmarks compile this
 * bundle against that KNIME. It is never shipped.
 */
package org.lexitally.probe;
