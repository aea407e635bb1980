package org.lexitally.nodes.dictionary;

import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.core.webui.node.dialog.defaultdialog.internal.file.FileSelection;
import org.knime.filehandling.core.data.location.FSLocationSerializationUtils;
import org.knime.node.parameters.persistence.NodeParametersPersistor;

/** Keeps the saved form ours, whatever becomes of the chooser's. It is a form that a path variable can set. */
public class FilePersistor implements NodeParametersPersistor<FileSelection> {
    private static final String PATH = "path";

    /** The key under which it is saved. */
    protected String key() {
        return "file";
    }

    @Override
    public FileSelection load(NodeSettingsRO settings) throws InvalidSettingsException {
        return new FileSelection(FSLocationSerializationUtils.loadFSLocation(
                settings.getNodeSettings(key()).getNodeSettings(PATH)));
    }

    @Override
    public void save(FileSelection file, NodeSettingsWO settings) {
        FSLocationSerializationUtils.saveFSLocation(
                file.getFSLocation(), settings.addNodeSettings(key()).addNodeSettings(PATH));
    }

    @Override
    public String[][] getConfigPaths() {
        return new String[][] {{key(), PATH}};
    }
}
