package org.knime.filehandling.core.connections;

public final class FSLocationUtil {
    public static native FSLocation createFromURL(String url);
}
