package org.lexitally.nodes.bridge;

import java.util.List;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.choices.ColumnChoicesProvider;
import org.lexitally.engine.api.ColumnType;

/** The columns of the first input that a dialog offers for a role. */
public abstract class ColumnChoices implements ColumnChoicesProvider {

    abstract boolean fits(ColumnType type);

    @Override
    public final List<DataColumnSpec> columnChoices(NodeParametersInput input) {
        return input.getInTableSpec(0).stream()
                .filter(spec -> !CurrentNode.lacksFirstInput())
                .flatMap(DataTableSpec::stream)
                .filter(column -> fits(Cells.type(column)))
                .toList();
    }

    /** For texts and languages. */
    public static final class Strings extends ColumnChoices {
        @Override
        boolean fits(ColumnType type) {
            return type == ColumnType.TEXT;
        }
    }

    /** For variables. */
    public static final class Numbers extends ColumnChoices {
        @Override
        boolean fits(ColumnType type) {
            return type.isNumeric();
        }
    }

    /** For targets, raters and groups. */
    public static final class Labels extends ColumnChoices {
        @Override
        boolean fits(ColumnType type) {
            return type != ColumnType.DOCUMENT;
        }
    }
}
