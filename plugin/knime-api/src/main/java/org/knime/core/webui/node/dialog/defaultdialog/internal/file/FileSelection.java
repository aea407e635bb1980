package org.knime.core.webui.node.dialog.defaultdialog.internal.file;

import org.knime.filehandling.core.connections.FSLocation;

public final class FileSelection {
    public FileSelection() {}

    public FileSelection(FSLocation location) {}

    public native FSLocation getFSLocation();
}
