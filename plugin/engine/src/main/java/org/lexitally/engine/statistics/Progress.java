package org.lexitally.engine.statistics;

/** Hears how far the computing has come, once the rows are read. */
@FunctionalInterface
public interface Progress {
    Progress NONE = share -> {};

    void reached(double share);
}
