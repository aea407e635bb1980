package org.lexitally.engine.api;

/** Hears how far a run or one of its steps has come, as a share from 0 to 1. */
@FunctionalInterface
public interface Progress {
    Progress NONE = share -> {};

    void reached(double share);
}
