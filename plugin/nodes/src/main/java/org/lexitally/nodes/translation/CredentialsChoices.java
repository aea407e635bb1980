package org.lexitally.nodes.translation;

import java.util.List;
import java.util.stream.Stream;
import org.knime.core.webui.node.dialog.defaultdialog.NodeParametersInputImpl;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;

/** The names of the credentials that reach the node. KNIME's public API does not list them. */
final class CredentialsChoices implements StringChoicesProvider {

    @Override
    public List<StringChoice> computeState(NodeParametersInput input) {
        Stream<StringChoice> named = ((NodeParametersInputImpl) input)
                .getCredentialsProvider().stream()
                        .flatMap(all -> all.listNames().stream())
                        .map(name -> new StringChoice(name, name));
        return Stream.concat(Stream.of(new StringChoice("", "None")), named).toList();
    }
}
