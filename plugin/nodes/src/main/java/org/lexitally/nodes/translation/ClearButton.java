package org.lexitally.nodes.translation;

import java.util.function.Supplier;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ButtonReference;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.StateProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.lexitally.engine.ops.text.translate.TranslationCache;
import org.lexitally.nodes.bridge.Unsaved;
import org.lexitally.nodes.bridge.WhenChosen;

/**
 * The button that clears the cache. It shows only after the user has set a switch. A click clears the cache and sets
 * the switch back, and {@link Notices.Cache} shows the new size when the switch changes. That notice must not depend on
 * this provider directly, or KNIME would run the provider whenever the dialog opens.
 */
final class ClearButton implements ButtonReference, StateProvider<ClearButton.Intent> {
    enum Intent {
        @Label(value = "No", description = "The translations stay.")
        KEEP,
        @Label(value = "Yes, for all workflows", description = "Shows the button that deletes them.")
        CLEAR
    }

    private Supplier<String> folder = () -> "";
    private Supplier<Intent> intent = () -> Intent.KEEP;

    @Override
    public void init(StateProviderInitializer initializer) {
        initializer.computeOnButtonClick(ClearButton.class);
        folder = initializer.getValueSupplier(TextTranslatorParameters.Folder.class);
        intent = initializer.getValueSupplier(Switch.class);
    }

    @Override
    public Intent computeState(NodeParametersInput input) {
        if (intent.get() == Intent.CLEAR) {
            new TranslationCache(folder.get()).clear();
        }
        return Intent.KEEP;
    }

    static final class Switch implements ParameterReference<Intent> {}

    static final class IsIntended extends WhenChosen<Intent> {
        IsIntended() {
            super(Switch.class, Intent.CLEAR);
        }
    }

    static final class OffAtFirst extends Unsaved<Intent> {
        OffAtFirst() {
            super(Intent.KEEP);
        }
    }
}
