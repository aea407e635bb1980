package org.lexitally.engine.sheet;

import java.util.function.BooleanSupplier;

/** A setting that is worked out from the data unless the user settles it. */
public enum Choice {
    AUTO,
    YES,
    NO;

    boolean or(BooleanSupplier fromData) {
        return this == AUTO ? fromData.getAsBoolean() : this == YES;
    }
}
