package org.knime.core.webui.data;

public final class RpcDataService {}
