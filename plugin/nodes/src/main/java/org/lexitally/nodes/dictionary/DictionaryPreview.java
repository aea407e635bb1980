package org.lexitally.nodes.dictionary;

import java.io.IOException;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.StateProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.message.TextMessage;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Run;
import org.lexitally.nodes.bridge.DialogFields;
import org.lexitally.nodes.bridge.Parameters;

/** Shows in a dialog what its settings would read, or why they would not. */
abstract class DictionaryPreview<P extends Parameters> implements StateProvider<Optional<TextMessage.Message>> {
    private final Supplier<P> defaults;
    private final String unavailable;
    private final Map<Field, Supplier<?>> values = new HashMap<>();

    /** Shows {@code unavailable} for a source that is not at hand, or too large. */
    DictionaryPreview(Supplier<P> defaults, String unavailable) {
        this.defaults = defaults;
        this.unavailable = unavailable;
    }

    /** The node's operation with the settings as they stand in the dialog, unless the source is unavailable. */
    abstract Optional<Run> prepare(P typed, NodeParametersInput input) throws IOException;

    /** Follows each field that has a {@link ValueReference}. */
    @Override
    @SuppressWarnings("unchecked") // The annotation does not keep the type of its field.
    public final void init(StateProviderInitializer dialog) {
        dialog.computeAfterOpenDialog();
        for (Field field : defaults.get().getClass().getDeclaredFields()) {
            ValueReference reference = field.getAnnotation(ValueReference.class);
            if (reference != null) {
                values.put(field, dialog.computeFromValueSupplier((Class<? extends ParameterReference<Object>>)
                        reference.value()));
            }
        }
    }

    @Override
    public final Optional<TextMessage.Message> computeState(NodeParametersInput input) {
        P typed = defaults.get();
        try {
            for (Map.Entry<Field, Supplier<?>> value : values.entrySet()) {
                value.getKey().set(typed, value.getValue().get());
            }
            Optional<Run.Result> result = prepare(typed, input).map(Run::execute);
            List<String> warnings = result.map(Run.Result::warnings).orElse(List.of());
            String text = result.map(read -> read.notes().get(0)).orElse(unavailable);
            return message(
                    "What will be read",
                    String.join("\n", text, String.join("\n", warnings)).strip(),
                    !warnings.isEmpty());
        } catch (InputException mistake) {
            return message(
                    mistake.advice().isEmpty() ? "This cannot be read" : "This needs a setting",
                    String.valueOf(new DialogFields(typed).refusal(mistake).getMessage()),
                    true);
        } catch (IOException | IllegalAccessException | RuntimeException e) {
            // KNIME's file systems have exceptions of their own, and the dialog has to stay open.
            return message("This cannot be read", String.valueOf(e.getMessage()), true);
        }
    }

    private static Optional<TextMessage.Message> message(String title, String text, boolean warns) {
        // KNIME shows a message as one paragraph, so signs stand for its line ends.
        String paragraph = text.replace("\n  ", " • ").replace("\n", " — ");
        return Optional.of(new TextMessage.Message(
                title, paragraph, warns ? TextMessage.MessageType.WARNING : TextMessage.MessageType.INFO));
    }
}
