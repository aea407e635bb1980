package org.knime.filehandling.core.connections;

public final class FSLocation implements FSLocationSpec {
    public native String getPath();

    public native String getFileSystemCategory();
}
