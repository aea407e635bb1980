package org.lexitally.nodes.bridge;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.widget.choices.StringChoice;

/** The values of the column that another field names. They come from the rows, since a column's domain can be stale. */
public abstract class ColumnValues extends ListedValues {
    public static final String HELP = " The list fills once the node before has run.";

    /** More values mean a wrong column. */
    private static final int MOST = 1_000;

    private final Class<? extends ParameterReference<String>> columnField;
    private Supplier<@Nullable String> column = () -> null;

    protected ColumnValues(Class<? extends ParameterReference<String>> columnField, String none) {
        super(none);
        this.columnField = columnField;
    }

    @Override
    public final void init(StateProviderInitializer dialog) {
        super.init(dialog);
        column = dialog.computeFromValueSupplier(columnField);
    }

    @Override
    protected final List<StringChoice> values(NodeParametersInput input) {
        Set<String> values = new LinkedHashSet<>();
        input.getInTable(0)
                .map(NodeTable::of)
                .ifPresent(table -> table.columns()
                        .find(GuessedColumn.chosen(column.get()))
                        .ifPresent(index -> table.read(row -> {
                            if (values.size() < MOST) {
                                values.add(row.trimmed(index));
                            }
                        })));
        values.remove("");
        return values.stream().map(value -> new StringChoice(value, value)).toList();
    }
}
