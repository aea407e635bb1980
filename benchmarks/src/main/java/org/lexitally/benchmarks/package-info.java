/** Times the engine, the commands and the nodes beside their peers, in one run. docs/benchmarks.md has the method. */
@NullMarked
package org.lexitally.benchmarks;

import org.jspecify.annotations.NullMarked;
