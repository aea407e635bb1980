package org.knime.core.node.workflow;

public abstract class VariableType<T> {
    public static final class CredentialsType extends VariableType<ICredentials> {}
}
