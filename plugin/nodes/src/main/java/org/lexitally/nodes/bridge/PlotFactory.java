package org.lexitally.nodes.bridge;

import org.knime.core.node.NodeModel;

/** A node whose view shows the plots of its {@link PlotModel}. */
public abstract class PlotFactory extends OldViewFactory {

    @Override
    protected final String page(NodeModel model) {
        return ((PlotModel<?>) model).page();
    }
}
