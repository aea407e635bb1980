package org.knime.core.node.workflow;

import java.util.Collection;

public final class CredentialsProvider {
    public native ICredentials get(String name);

    public native Collection<String> listNames();
}
