package org.lexitally.nodes.text;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.persistence.NodeParametersPersistor;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;
import org.lexitally.engine.text.LanguageDetector;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.ListedValues;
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
            description = "The languages that you expect. More short texts"
                    + " then get an answer, and a text in any other language gets none. A tag such as <i>pt-BR</i>"
                    + " is given to all Portuguese texts. With none picked, all 98 languages are candidates.")
    @ChoicesProvider(Candidates.class)
    @ValueReference(Candidates.class)
    @TwinlistWidget
    @Persistor(WithCommas.class)
    String[] candidates = {};

    /** The list also keeps the saved candidates, however they are spelt. */
    static final class Candidates implements StringChoicesProvider, ParameterReference<String[]> {
        private Supplier<String[]> saved = () -> new String[0];

        @Override
        public void init(StateProviderInitializer dialog) {
            dialog.computeAfterOpenDialog();
            saved = dialog.getValueSupplier(Candidates.class);
        }

        @Override
        public List<StringChoice> computeState(NodeParametersInput input) {
            return ListedValues.keeping(
                    List.of(saved.get()),
                    LanguageDetector.listed().stream()
                            .map(LanguageChoices::choice)
                            .toList());
        }
    }

    /** Workflows store the candidates as one string, which a flow variable can set. */
    static final class WithCommas implements NodeParametersPersistor<String[]> {
        private static final String KEY = "candidates";

        @Override
        public String[] load(NodeSettingsRO settings) throws InvalidSettingsException {
            return Stream.of(settings.getString(KEY).split(","))
                    .map(String::strip)
                    .filter(name -> !name.isEmpty())
                    .toArray(String[]::new);
        }

        @Override
        public void save(String[] names, NodeSettingsWO settings) {
            settings.addString(KEY, String.join(", ", names));
        }

        @Override
        public String[][] getConfigPaths() {
            return new String[][] {{KEY}};
        }
    }
}
