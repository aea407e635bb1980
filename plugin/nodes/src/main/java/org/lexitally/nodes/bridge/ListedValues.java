package org.lexitally.nodes.bridge;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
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
    private Supplier<List<String>> saved = List::of;

    /** With what the list calls the empty value. */
    protected ListedValues(String none) {
        this.none = none;
    }

    protected abstract List<StringChoice> values(NodeParametersInput input);

    @Override
    public void init(StateProviderInitializer dialog) {
        dialog.computeAfterOpenDialog();
        saved = savedValues(dialog);
    }

    protected Supplier<List<String>> savedValues(StateProviderInitializer dialog) {
        Supplier<String> own = dialog.getValueSupplier(getClass());
        return () -> List.of(GuessedColumn.chosen(own.get()));
    }

    @Override
    public final List<StringChoice> computeState(NodeParametersInput input) {
        List<StringChoice> choices = Stream.concat(Stream.of(new StringChoice("", none)), values(input).stream())
                .toList();
        return keeping(saved.get(), choices);
    }

    /** The choices, after the saved values that are not among them. KNIME would call those missing. */
    public static List<StringChoice> keeping(List<String> saved, List<StringChoice> choices) {
        Stream<StringChoice> others = saved.stream()
                .distinct()
                .filter(value ->
                        choices.stream().noneMatch(choice -> choice.id().equals(value)))
                .map(value -> new StringChoice(value, value));
        return Stream.concat(others, choices.stream()).toList();
    }
}
