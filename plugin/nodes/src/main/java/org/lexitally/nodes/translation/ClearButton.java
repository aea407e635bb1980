package org.lexitally.nodes.translation;

import java.util.function.Supplier;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.persistence.NodeParametersPersistor;
import org.knime.node.parameters.updates.ButtonReference;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.StateProvider;
import org.lexitally.engine.translation.TranslationCache;

/**
 * Clears the cache, and counts the click in a hidden field, whose change has the cache's size shown anew. That notice must
 * not depend on this provider itself, or KNIME would run it whenever the dialog opens.
 */
final class ClearButton implements ButtonReference, StateProvider<Integer> {
    private Supplier<String> folder = () -> "";
    private Supplier<Integer> clicks = () -> 0;

    @Override
    public void init(StateProviderInitializer initializer) {
        initializer.computeOnButtonClick(ClearButton.class);
        folder = initializer.getValueSupplier(TextTranslatorParameters.Folder.class);
        clicks = initializer.getValueSupplier(Clicks.class);
    }

    @Override
    public Integer computeState(NodeParametersInput input) {
        new TranslationCache(folder.get()).clear();
        return clicks.get() + 1;
    }

    static final class Clicks implements ParameterReference<Integer> {}

    static final class Unsaved implements NodeParametersPersistor<Integer> {
        @Override
        public Integer load(NodeSettingsRO settings) {
            return 0;
        }

        @Override
        public void save(Integer clicks, NodeSettingsWO settings) {
            // A click changes no result, and must not reset the node.
        }

        @Override
        public String[][] getConfigPaths() {
            return new String[0][];
        }
    }
}
