package org.knime.core.webui.node.dialog.defaultdialog;

import java.util.Optional;
import org.knime.core.node.workflow.CredentialsProvider;
import org.knime.node.parameters.NodeParametersInput;

public abstract class NodeParametersInputImpl implements NodeParametersInput {
    public native Optional<CredentialsProvider> getCredentialsProvider();
}
