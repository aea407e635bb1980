package org.lexitally.nodes.dictionary;

import org.knime.core.webui.node.dialog.defaultdialog.internal.file.FileSelection;
import org.knime.core.webui.node.dialog.defaultdialog.internal.file.FileWriterWidget;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.widget.choices.Label;
import org.lexitally.nodes.bridge.Parameters;

final class DictionaryWriterParameters implements Parameters {
    enum TargetChoice {
        @Label(value = "By the file's extension", description = ".dic, .dicx, .yml, .yaml or .csv.")
        AUTO,
        @Label(value = "LIWC .dic", description = "Holds a hierarchy and conditions, and no weights.")
        DIC,
        @Label(value = "LIWC .dicx", description = "Holds weights, and no conditions.")
        DICX,
        @Label(value = "quanteda YAML", description = "Holds a hierarchy, and no weights or conditions.")
        YAML,
        @Label(value = "CSV", description = "The dictionary table itself, which holds everything.")
        CSV
    }

    @Widget(title = "File", description = "It is written as UTF-8, whole or not at all.")
    @FileWriterWidget
    @Persistor(FilePersistor.class)
    FileSelection file = new FileSelection();

    @Widget(title = "Format", description = "Only CSV holds stems, or several languages or dictionaries.")
    TargetChoice format = TargetChoice.AUTO;

    @Widget(title = "Overwrite", description = "Replaces a file that exists. Otherwise the node stops.")
    boolean overwrite;

    @Widget(
            title = "Accept changed scores",
            description =
                    "In LIWC's formats one entry wins in the whole dictionary, and in YAML one in each category. Where the dictionary's <tt>Overlap</tt> says otherwise and two entries overlap, or where the format cannot hold a condition, scores would change. The node stops unless you accept that here.")
    boolean adoptOverlap;
}
