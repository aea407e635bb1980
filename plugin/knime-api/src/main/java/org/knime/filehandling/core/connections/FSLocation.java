package org.knime.filehandling.core.connections;

public final class FSLocation implements FSLocationSpec {
    public FSLocation(String category, String path) {}

    public FSLocation(String category, String specifier, String path) {}

    public native String getPath();

    public native String getFileSystemCategory();
}
