package org.knime.core.node;

public abstract class NodeFactory<T extends NodeModel> {
    public enum NodeType {}

    protected native NodeDescription createNodeDescription();

    public abstract T createNodeModel();

    protected abstract int getNrNodeViews();

    public abstract NodeView<T> createNodeView(int index, T model);

    protected abstract boolean hasDialog();

    protected abstract NodeDialogPane createNodeDialogPane();
}
