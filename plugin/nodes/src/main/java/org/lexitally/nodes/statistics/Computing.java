package org.lexitally.nodes.statistics;

import org.knime.core.node.ExecutionMonitor;
import org.lexitally.engine.statistics.Progress;
import org.lexitally.nodes.bridge.Execution;

/** Shows the engine's progress after it has read the rows, and ends its work at a cancel. */
final class Computing implements Progress {
    private final Execution execution;
    private final ExecutionMonitor monitor;

    /** The computing is this share of the node's progress. */
    Computing(Execution execution, double share) {
        this.execution = execution;
        monitor = execution.context().createSubProgress(share);
    }

    @Override
    public void reached(double share) {
        execution.checkCanceled();
        monitor.setProgress(share);
    }
}
