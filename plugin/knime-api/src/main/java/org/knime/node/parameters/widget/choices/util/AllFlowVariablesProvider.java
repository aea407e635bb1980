package org.knime.node.parameters.widget.choices.util;

import java.util.List;
import org.knime.core.node.workflow.FlowVariable;
import org.knime.node.parameters.NodeParametersInput;

public final class AllFlowVariablesProvider {
    public native List<FlowVariable> flowVariableChoices(NodeParametersInput input);
}
