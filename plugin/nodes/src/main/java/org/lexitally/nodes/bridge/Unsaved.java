package org.lexitally.nodes.bridge;

import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.node.parameters.persistence.NodeParametersPersistor;

/** For a field that changes no result. It has the same value whenever the dialog opens, and never resets the node. */
public abstract class Unsaved<T> implements NodeParametersPersistor<T> {
    private final T atFirst;

    protected Unsaved(T atFirst) {
        this.atFirst = atFirst;
    }

    @Override
    public final T load(NodeSettingsRO settings) {
        return atFirst;
    }

    @Override
    public final void save(T value, NodeSettingsWO settings) {
        // There is nothing to keep.
    }

    @Override
    public final String[][] getConfigPaths() {
        return new String[0][];
    }
}
