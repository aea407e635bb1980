package org.lexitally.nodes.statistics;

import org.knime.core.node.NodeModel;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;
import org.lexitally.nodes.bridge.Parameters;

/** The node with only its first two ports, as workflows have it stored. More ports would cost them their results. */
public final class LanguageStandardizerNodeFactory extends OperationFactory {
    private static final int OUTPUTS = 2;

    @Override
    protected Description description() {
        return LanguageStandardizerNodeFactory2.text().withOutputs(OUTPUTS);
    }

    @Override
    protected Class<? extends Parameters> parameters() {
        return StandardizerParameters.class;
    }

    @Override
    public NodeModel createNodeModel() {
        return new LanguageStandardizerNodeFactory2.Model(OUTPUTS, 0);
    }
}
