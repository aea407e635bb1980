package org.lexitally.nodes.bridge;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.NodeDescription;
import org.knime.core.node.NodeDialogPane;
import org.knime.core.node.NodeFactory;
import org.knime.core.node.NodeModel;
import org.knime.core.node.NodeView;
import org.knime.core.webui.node.dialog.NodeDialog;
import org.knime.core.webui.node.dialog.NodeDialogFactory;
import org.knime.node.impl.description.DefaultNodeDescriptionUtil;
import org.knime.node.impl.description.ViewDescription;

/**
 * A node with a modern dialog. KNIME's fluent factory will not do: it cannot push flow variables, nor stream with a
 * second input. KNIME asks for the description before a subclass's constructor runs, so subclasses have no fields.
 */
public abstract class OldFactory extends NodeFactory<NodeModel> implements NodeDialogFactory {

    protected abstract OldDescription description();

    protected abstract Class<? extends Parameters> parameters();

    protected List<ViewDescription> views() {
        return List.of();
    }

    @Override
    protected final NodeDescription createNodeDescription() {
        OldDescription text = description();
        return DefaultNodeDescriptionUtil.createNodeDescription(
                text.name(),
                text.icon(),
                text.inputs(),
                text.outputs(),
                text.summary(),
                text.details(),
                List.of(),
                parameters(),
                views(),
                null,
                Stream.concat(Stream.of("Lexitally", "LIWC"), text.keywords().stream())
                        .toList(),
                null);
    }

    @Override
    public final NodeDialog createNodeDialog() {
        return WebUi.dialog(parameters());
    }

    @Override
    protected final boolean hasDialog() {
        return true;
    }

    @Override
    protected final NodeDialogPane createNodeDialogPane() {
        return WebUi.variablesPane(createNodeDialog());
    }

    @Override
    protected final int getNrNodeViews() {
        return 0;
    }

    @Override
    public final @Nullable NodeView<NodeModel> createNodeView(int index, NodeModel model) {
        return null;
    }
}
