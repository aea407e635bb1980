package org.lexitally.engine.ops.text.transcript;

/** Seconds from the start of the recording. NaN is unknown. */
record TimeSpan(double start, double end) {
    static final TimeSpan UNKNOWN = new TimeSpan(Double.NaN, Double.NaN);

    boolean isKnown() {
        return !Double.isNaN(start);
    }

    /** From this start to the end of a later span, which may lie within this one. */
    TimeSpan through(TimeSpan later) {
        return new TimeSpan(start, later.end < end ? end : later.end);
    }
}
