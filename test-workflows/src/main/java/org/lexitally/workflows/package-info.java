/** Runs this build's nodes in an installed KNIME and its command line in a process, for tests and benchmarks. */
@NullMarked
package org.lexitally.workflows;

import org.jspecify.annotations.NullMarked;
