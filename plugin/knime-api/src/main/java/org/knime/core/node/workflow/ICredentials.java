package org.knime.core.node.workflow;

public interface ICredentials {
    String getPassword();
}
