package org.lexitally.nodes.bridge;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.StateProvider;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Guess;

/**
 * Shows in a dialog the guess that the node makes for a column setting which was saved blank, as happens while the
 * input's columns are not known. A field names its subclass as both its value reference and its value provider.
 */
public abstract class GuessedColumn implements StateProvider<String>, ParameterReference<String> {
    private final Function<Columns, Optional<String>> guess;
    private Supplier<@Nullable String> chosen = () -> null;

    protected GuessedColumn(Function<Columns, Optional<String>> guess) {
        this.guess = guess;
    }

    /** A column setting's value. A dialog saves null where nothing is chosen. */
    public static String chosen(@Nullable String setting) {
        return setting == null ? "" : setting;
    }

    /** The setting, or the guess where it is blank. */
    public final String fill(@Nullable String setting, Columns input) {
        return chosen(setting).isEmpty() ? guess.apply(input).orElse("") : chosen(setting);
    }

    @Override
    public final void init(StateProviderInitializer initializer) {
        initializer.computeBeforeOpenDialog();
        chosen = initializer.getValueSupplier(getClass());
    }

    @Override
    public final String computeState(NodeParametersInput input) {
        return fill(chosen.get(), input.getInTableSpec(0).map(Cells::columns).orElse(Columns.of()));
    }

    /** For {@link Titles#TARGET}. */
    public static final class Target extends GuessedColumn {
        public Target() {
            super(Guess::target);
        }
    }

    /** For {@link Titles#RATER}. */
    public static final class Rater extends GuessedColumn {
        public Rater() {
            super(Guess::rater);
        }
    }
}
