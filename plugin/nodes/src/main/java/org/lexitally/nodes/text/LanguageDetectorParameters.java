package org.lexitally.nodes.text;

import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.Parameters;

/** The Language Detector node's settings. */
final class LanguageDetectorParameters implements Parameters {
    @Widget(title = "Text column", description = "The string column that holds the texts.")
    @ChoicesProvider(ColumnChoices.Strings.class)
    @ValueReference(TextColumnParameters.TextColumn.class)
    @ValueProvider(TextColumnParameters.TextColumn.class)
    String textColumn = "";

    @Widget(
            title = "Candidate languages",
            description = "The languages that you expect, as tags or names with commas between them. More short texts"
                    + " then get an answer, and a text in any other language gets none. A tag such as <i>pt-BR</i>"
                    + " is given to all Portuguese texts. Left empty, all 98 languages are candidates.")
    @TextInputWidget(placeholder = "All, or such as en, nl, German")
    String candidates = "";
}
