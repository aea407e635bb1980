package org.lexitally.nodes.bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;

/**
 * The list for a string that may stay empty. It keeps the saved value, however that is spelt. A field names its subclass
 * as both its value reference and its choices provider.
 */
public abstract class ListedValues implements StringChoicesProvider, ParameterReference<String> {
    private final String none;
    private Supplier<@Nullable String> saved = () -> null;

    /** With what the list calls the empty value. */
    protected ListedValues(String none) {
        this.none = none;
    }

    protected abstract List<StringChoice> values(NodeParametersInput input);

    @Override
    public void init(StateProviderInitializer dialog) {
        dialog.computeAfterOpenDialog();
        saved = dialog.getValueSupplier(getClass());
    }

    @Override
    public final List<StringChoice> computeState(NodeParametersInput input) {
        List<StringChoice> choices = new ArrayList<>(values(input));
        choices.add(0, new StringChoice("", none));
        String value = GuessedColumn.chosen(saved.get());
        if (choices.stream().noneMatch(choice -> choice.id().equals(value))) {
            choices.add(1, new StringChoice(value, value));
        }
        return choices;
    }
}
