package org.knime.core.node;

public class ExecutionMonitor {
    public native void checkCanceled() throws CanceledExecutionException;

    public native void setProgress(double share);

    public native ExecutionMonitor createSubProgress(double share);
}
