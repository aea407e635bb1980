package org.knime.node.parameters.widget.choices;

import java.util.List;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.StateProvider;

public interface StringChoicesProvider extends StateProvider<List<StringChoice>> {
    @Override
    default void init(StateProviderInitializer initializer) {
        throw new AbstractMethodError();
    }

    default List<String> choices(NodeParametersInput input) {
        throw new AbstractMethodError();
    }

    @Override
    default List<StringChoice> computeState(NodeParametersInput input) {
        throw new AbstractMethodError();
    }
}
