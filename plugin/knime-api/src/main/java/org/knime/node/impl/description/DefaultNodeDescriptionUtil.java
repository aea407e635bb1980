package org.knime.node.impl.description;

import java.util.Collection;
import org.knime.core.node.NodeDescription;
import org.knime.core.node.NodeFactory;
import org.knime.core.util.Version;
import org.knime.node.parameters.NodeParameters;

public final class DefaultNodeDescriptionUtil {
    public static native NodeDescription createNodeDescription(
            String name,
            String icon,
            Collection<PortDescription> inputs,
            Collection<PortDescription> outputs,
            String summary,
            String details,
            Collection<ExternalResource> links,
            Class<? extends NodeParameters> parameters,
            Collection<ViewDescription> views,
            NodeFactory.NodeType type,
            Collection<String> keywords,
            Version since);
}
