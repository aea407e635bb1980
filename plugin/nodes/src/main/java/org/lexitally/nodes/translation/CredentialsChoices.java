package org.lexitally.nodes.translation;

import java.util.List;
import java.util.stream.Stream;
import org.knime.core.node.workflow.VariableType.CredentialsType;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;
import org.knime.node.parameters.widget.choices.util.AllFlowVariablesProvider;

/** The names of the credentials flow variables that reach the node. */
final class CredentialsChoices implements StringChoicesProvider {

    @Override
    public List<StringChoice> computeState(NodeParametersInput input) {
        Stream<StringChoice> named = new AllFlowVariablesProvider()
                .flowVariableChoices(input).stream()
                        .filter(variable -> variable.getVariableType() instanceof CredentialsType)
                        .map(variable -> new StringChoice(variable.getName(), variable.getName()));
        return Stream.concat(Stream.of(new StringChoice("", "None")), named).toList();
    }
}
