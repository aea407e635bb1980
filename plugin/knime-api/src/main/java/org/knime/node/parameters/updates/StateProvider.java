package org.knime.node.parameters.updates;

import java.util.function.Supplier;
import org.knime.core.webui.node.dialog.defaultdialog.util.updates.StateComputationFailureException;
import org.knime.node.parameters.NodeParametersInput;

public interface StateProvider<S> {
    void init(StateProviderInitializer initializer);

    S computeState(NodeParametersInput input) throws StateComputationFailureException;

    interface StateProviderInitializer {
        <T> Supplier<T> getValueSupplier(Class<? extends ParameterReference<T>> reference);

        <T> Supplier<T> computeFromValueSupplier(Class<? extends ParameterReference<T>> reference);

        <T> void computeOnValueChange(Class<? extends ParameterReference<T>> reference);

        void computeOnButtonClick(Class<? extends ButtonReference> button);

        void computeBeforeOpenDialog();

        void computeAfterOpenDialog();
    }
}
