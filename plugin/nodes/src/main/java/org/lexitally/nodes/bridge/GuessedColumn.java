package org.lexitally.nodes.bridge;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.StateProvider;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Content;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.StatisticsSettings;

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

    protected GuessedColumn(Setting<String> setting) {
        this(input -> setting.candidates(input, Settings.DEFAULTS).stream().reduce((earlier, last) -> last));
    }

    /** A column setting's value. A dialog saves null where nothing is chosen. */
    public static String chosen(@Nullable String setting) {
        return setting == null ? "" : setting;
    }

    /** The first input's columns, with their content if the node before has run. There are none if it is not connected. */
    public static Columns firstInput(NodeParametersInput input) {
        if (CurrentNode.lacksFirstInput()) {
            return Columns.of();
        }
        return input.getInTable(0)
                .map(table -> Content.of(NodeTable.of(table)))
                .or(() -> input.getInTableSpec(0).map(Cells::columns))
                .orElse(Columns.of());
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
        return fill(chosen.get(), firstInput(input));
    }

    /** For the target column. */
    public static final class Target extends GuessedColumn {
        public Target() {
            super(StatisticsSettings.TARGET);
        }
    }

    /** For the rater column. */
    public static final class Rater extends GuessedColumn {
        public Rater() {
            super(StatisticsSettings.RATER);
        }
    }
}
