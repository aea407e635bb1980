package org.lexitally.nodes.bridge;

import java.util.function.Consumer;
import org.knime.node.parameters.NodeParameters;
import org.lexitally.engine.table.Columns;

/**
 * A node's settings. Each field that is not private is saved under its name, and each enum constant under its own, so
 * neither may be renamed. A field that is added later needs {@code @Migrate(loadDefaultIfAbsent = true)}.
 */
public interface Parameters extends NodeParameters {

    /** Fills in, from the first input, the columns that are not chosen yet. Reports a guess that may be wrong. */
    default void guess(Columns input, Consumer<String> doubts) {}
}
