package org.lexitally.nodes.bridge;

import java.util.Optional;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.webui.data.ApplyDataService;
import org.knime.core.webui.data.InitialDataService;
import org.knime.core.webui.data.RpcDataService;
import org.knime.core.webui.node.view.NodeView;
import org.knime.core.webui.page.Page;

/** A view that is one page of HTML, with no settings. Its script may ask for the parts that the run attached. */
final class PageView implements NodeView {
    private final OperationModel model;

    PageView(OperationModel model) {
        this.model = model;
    }

    @Override
    public Page getPage() {
        Page.StringSupplier content = model::page;
        return Page.create()
                .fromString(content)
                .relativePath("index.html")
                .addResources(model.view::part, "parts", false);
    }

    @Override
    public <D> Optional<InitialDataService<D>> createInitialDataService() {
        return Optional.empty();
    }

    @Override
    public Optional<RpcDataService> createRpcDataService() {
        return Optional.empty();
    }

    @Override
    public <D> Optional<ApplyDataService<D>> createApplyDataService() {
        return Optional.empty();
    }

    @Override
    public void validateSettings(NodeSettingsRO settings) {
        // The view has no settings.
    }

    @Override
    public void loadValidatedSettingsFrom(NodeSettingsRO settings) {
        // The view has no settings.
    }
}
