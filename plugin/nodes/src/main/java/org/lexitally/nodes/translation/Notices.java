package org.lexitally.nodes.translation;

import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.function.Supplier;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ButtonReference;
import org.knime.node.parameters.updates.StateProvider;
import org.knime.node.parameters.widget.message.TextMessage.Message;
import org.knime.node.parameters.widget.message.TextMessage.MessageType;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.ops.text.translate.Server;
import org.lexitally.engine.ops.text.translate.Service;
import org.lexitally.engine.ops.text.translate.TranslationCache;
import org.lexitally.nodes.translation.TextTranslatorParameters.Address;
import org.lexitally.nodes.translation.TextTranslatorParameters.ChosenService;
import org.lexitally.nodes.translation.TextTranslatorParameters.Folder;
import org.lexitally.nodes.translation.TextTranslatorParameters.ServiceChoice;

/** What the dialog says about its settings as they are typed. */
final class Notices {
    private Notices() {}

    private static Optional<Message> message(String title, Supplier<String> text) {
        try {
            return Optional.of(new Message(title, text.get(), MessageType.INFO));
        } catch (InputException mistake) {
            return Optional.of(new Message(title, mistake.getMessage(), MessageType.WARNING));
        }
    }

    static final class Destination implements StateProvider<Optional<Message>> {
        private Supplier<ServiceChoice> service = () -> ServiceChoice.NONE;
        private Supplier<String> address = () -> "";

        @Override
        public void init(StateProviderInitializer initializer) {
            initializer.computeBeforeOpenDialog();
            service = initializer.computeFromValueSupplier(ChosenService.class);
            address = initializer.computeFromValueSupplier(Address.class);
        }

        @Override
        public Optional<Message> computeState(NodeParametersInput input) {
            return message(
                    "Where the texts go",
                    () -> new Server(Service.valueOf(service.get().name()), address.get()).destination());
        }
    }

    static final class MeasureButton implements ButtonReference {}

    static final class Cache implements StateProvider<Optional<Message>> {
        private Supplier<String> folder = () -> "";

        @Override
        public void init(StateProviderInitializer initializer) {
            initializer.computeBeforeOpenDialog();
            initializer.computeOnButtonClick(MeasureButton.class);
            initializer.computeOnValueChange(ClearButton.Switch.class);
            folder = initializer.computeFromValueSupplier(Folder.class);
        }

        @Override
        public Optional<Message> computeState(NodeParametersInput input) {
            return message(
                    "Cache, as of " + LocalTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.MINUTES),
                    () -> new TranslationCache(folder.get()).describe());
        }
    }
}
