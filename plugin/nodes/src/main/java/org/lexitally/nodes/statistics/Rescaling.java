package org.lexitally.nodes.statistics;

import java.util.Arrays;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.AbstractCellFactory;
import org.knime.core.data.container.ColumnRearranger;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.ops.compare.standardize.AppliedScaling;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.KnimeRow;

/** Replaces a table's variables by their standardized values, for both standardizer nodes. */
final class Rescaling {
    private Rescaling() {}

    static DataTableSpec spec(DataTableSpec input, int[] replaced) {
        Columns columns = numbers(input, replaced);
        DataColumnSpec[] specs = input.stream().toArray(DataColumnSpec[]::new);
        for (int i = 0; i < replaced.length; i++) {
            specs[replaced[i]] = Cells.spec(columns.get(i));
        }
        return new DataTableSpec(specs);
    }

    /** The work is this share of the node's progress. */
    static BufferedDataTable apply(BufferedDataTable input, AppliedScaling scaling, Execution execution, double share)
            throws CanceledExecutionException {
        Columns columns = numbers(input.getDataTableSpec(), scaling.replaced());
        var rearranger = new ColumnRearranger(input.getDataTableSpec());
        rearranger.replace(
                new AbstractCellFactory(Cells.spec(columns).stream().toArray(DataColumnSpec[]::new)) {
                    @Override
                    public DataCell[] getCells(DataRow row) {
                        return Cells.of(scaling.apply(new KnimeRow(row)), columns);
                    }
                },
                scaling.replaced());
        ExecutionContext context = execution.context();
        BufferedDataTable output =
                context.createColumnRearrangeTable(input, rearranger, context.createSubProgress(share));
        scaling.report(execution::warn);
        return output;
    }

    private static Columns numbers(DataTableSpec input, int[] replaced) {
        Columns all = Cells.columns(input);
        return new Columns(
                Arrays.stream(replaced).mapToObj(i -> all.get(i).standardized()).toList());
    }
}
