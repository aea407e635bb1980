package org.lexitally.nodes.bridge;

import java.util.Optional;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.StateProvider;
import org.knime.node.parameters.widget.message.TextMessage;

/** A few words that a dialog shows without the user asking for help. */
public abstract class Notice implements StateProvider<Optional<TextMessage.Message>> {
    private final TextMessage.Message message;

    protected Notice(String title, String text) {
        message = new TextMessage.Message(title, text, TextMessage.MessageType.INFO);
    }

    protected boolean applies(NodeParametersInput input) {
        return true;
    }

    @Override
    public final void init(StateProviderInitializer initializer) {
        initializer.computeBeforeOpenDialog();
    }

    @Override
    public final Optional<TextMessage.Message> computeState(NodeParametersInput input) {
        return applies(input) ? Optional.of(message) : Optional.empty();
    }
}
