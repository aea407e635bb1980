package org.lexitally.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Output;

/**
 * Where an output goes.
 *
 * @param file null for standard output
 */
record Destination(Output output, @Nullable Path file) {}
