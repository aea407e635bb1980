package org.lexitally.nodes.dictionary;

import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.core.webui.node.dialog.defaultdialog.internal.file.FileReaderWidget;
import org.knime.core.webui.node.dialog.defaultdialog.internal.file.FileSelection;
import org.knime.filehandling.core.connections.FSLocation;
import org.knime.filehandling.core.data.location.FSLocationSerializationUtils;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.persistence.NodeParametersPersistor;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.Titles;

/** The only place that uses KNIME's internal file chooser. */
final class DictionaryReaderParameters implements Parameters {
    @Widget(
            title = "File",
            description = "A LIWC .dic or .dicx file, or a dictionary table as CSV. Keep it in the workflow's data area"
                    + " and choose it there, and it travels with the workflow.")
    @FileReaderWidget(fileExtensions = {"dic", "dicx", "csv", "tsv", "txt"})
    @Persistor(FilePersistor.class)
    FileSelection file = new FileSelection();

    @Widget(
            title = Titles.LANGUAGE,
            description = "The language of the entries, as a tag (<i>pt-BR</i>) or a name (<i>Dutch</i>). Left empty,"
                    + " the entries serve texts in every language. A Language column in the file goes first.")
    @TextInputWidget(placeholder = "Such as en, pt-BR or Dutch")
    String language = "";

    @Advanced
    @Widget(
            title = Titles.ENCODING,
            description = "Applies unless the file has a byte order mark. Older Windows files are often"
                    + " <i>windows-1252</i>, or <i>windows-1250</i> for Romanian.")
    String encoding = "UTF-8";

    FSLocation location() {
        return file.getFSLocation();
    }

    /** Keeps the saved form ours, whatever becomes of the chooser's. It is a form that a path variable can set. */
    static final class FilePersistor implements NodeParametersPersistor<FileSelection> {
        private static final String FILE = "file";
        private static final String PATH = "path";

        @Override
        public FileSelection load(NodeSettingsRO settings) throws InvalidSettingsException {
            return new FileSelection(FSLocationSerializationUtils.loadFSLocation(
                    settings.getNodeSettings(FILE).getNodeSettings(PATH)));
        }

        @Override
        public void save(FileSelection file, NodeSettingsWO settings) {
            FSLocationSerializationUtils.saveFSLocation(
                    file.getFSLocation(), settings.addNodeSettings(FILE).addNodeSettings(PATH));
        }

        @Override
        public String[][] getConfigPaths() {
            return new String[][] {{FILE, PATH}};
        }
    }
}
