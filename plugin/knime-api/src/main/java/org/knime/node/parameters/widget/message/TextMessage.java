package org.knime.node.parameters.widget.message;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.Optional;
import org.knime.node.parameters.updates.StateProvider;

@Retention(RetentionPolicy.RUNTIME)
public @interface TextMessage {
    Class<? extends StateProvider<Optional<Message>>> value();

    record Message(String title, String description, MessageType type) {}

    enum MessageType {
        INFO,
        WARNING
    }
}
