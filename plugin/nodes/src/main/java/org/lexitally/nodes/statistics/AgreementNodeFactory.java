package org.lexitally.nodes.statistics;

import org.knime.core.node.NodeModel;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;
import org.lexitally.nodes.bridge.Parameters;

/** The node with only its first three ports, as workflows have it stored. More ports would cost them their results. */
public final class AgreementNodeFactory extends OperationFactory {
    private static final int OUTPUTS = 3;

    @Override
    protected Description description() {
        return AgreementNodeFactory2.text().withOutputs(OUTPUTS);
    }

    @Override
    protected Class<? extends Parameters> parameters() {
        return AgreementParameters.class;
    }

    @Override
    public NodeModel createNodeModel() {
        return new AgreementNodeFactory2.Model(OUTPUTS, 0);
    }
}
