package org.lexitally.engine.statistics;

/** Hears how far the computing has come once the rows are read, many times a second. It throws to cancel the run. */
@FunctionalInterface
public interface Progress {
    Progress NONE = share -> {};

    void reached(double share);

    /** The call to make between the steps of one variable out of so many. */
    default Runnable during(int variable, int variables) {
        return () -> reached((double) variable / variables);
    }
}
