package org.lexitally.nodes.dictionary;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.StateProvider;
import org.knime.node.parameters.widget.message.TextMessage;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.sheet.Preview;
import org.lexitally.nodes.bridge.DialogFields;
import org.lexitally.nodes.bridge.Parameters;

/** Shows in a dialog what its settings would read, or why they would not. */
abstract class DictionaryPreview<P extends Parameters> implements StateProvider<Optional<TextMessage.Message>> {
    private final Supplier<P> defaults;
    private final String unavailable;
    private final List<Consumer<P>> fields = new ArrayList<>();

    /** The text is for a source that is not at hand, or too large. */
    DictionaryPreview(Supplier<P> defaults, String unavailable) {
        this.defaults = defaults;
        this.unavailable = unavailable;
    }

    /** Calls {@link #follow} for each field. */
    abstract void followSettings(StateProviderInitializer dialog);

    /** Reads with the settings as they stand in the dialog, unless the source is unavailable. */
    abstract Optional<Dictionary> read(P typed, NodeParametersInput input, Consumer<String> warnings)
            throws IOException;

    final <T> void follow(
            StateProviderInitializer dialog, Class<? extends ParameterReference<T>> field, BiConsumer<P, T> setter) {
        Supplier<T> value = dialog.computeFromValueSupplier(field);
        fields.add(typed -> setter.accept(typed, value.get()));
    }

    @Override
    public final void init(StateProviderInitializer dialog) {
        fields.clear();
        dialog.computeAfterOpenDialog();
        followSettings(dialog);
    }

    @Override
    public final Optional<TextMessage.Message> computeState(NodeParametersInput input) {
        P typed = defaults.get();
        fields.forEach(field -> field.accept(typed));
        List<String> warnings = new ArrayList<>();
        try {
            String text = read(typed, input, warnings::add).map(Preview::of).orElse(unavailable);
            return message(
                    "What will be read",
                    String.join("\n", text, String.join("\n", warnings)).strip(),
                    !warnings.isEmpty());
        } catch (InputException mistake) {
            return message(
                    mistake.advice().isEmpty() ? "This cannot be read" : "This needs a setting",
                    String.valueOf(new DialogFields(typed).refusal(mistake).getMessage()),
                    true);
        } catch (IOException | RuntimeException e) {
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
