package org.lexitally.engine.ops.study.calibrate;

/** Texts that all had the same chance to be rated. */
final class SampledStratum {
    final String name;

    /** The number of its texts in the whole table. */
    double size;

    int rated;

    SampledStratum(String name) {
        this.name = name;
    }

    /** The number of texts that each rated one stands for. */
    double weight() {
        return size / rated;
    }

    /** The finite population correction: only the texts that nobody rated are uncertain. */
    double unratedShare() {
        return Math.max(0, 1 - rated / size);
    }
}
