package org.lexitally.engine.ops.dictionary.expand;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.lexitally.engine.internal.math.Moments;

/**
 * How alike families are used, by one kind of vectors. Cosines become z-scores, so that kinds and categories can be
 * compared. Some words are near to everything, so each cosine is first regressed on that with the corpus as a whole.
 */
final class Usage {
    final Vectors vectors;

    /** The families that have a vector. */
    private final int[] known;

    private final double[] trust;
    private final double[] toCorpus;

    /** @param doubt a family with this count gets half of its cosine */
    Usage(Vectors vectors, Families families, double doubt) {
        this.vectors = vectors;
        known = IntStream.range(0, families.size())
                .filter(family -> vectors.get(family).columns().length > 0)
                .toArray();
        trust = new double[families.size()];
        Arrays.setAll(
                trust,
                f -> doubt == 0 ? 1 : families.get(f).count() / (families.get(f).count() + doubt));
        toCorpus = standardized(
                vectors.cosines(known, family -> Math.sqrt(families.get(family).count())));
    }

    /** Each family's likeness to these. It is 0 for a family with no vector. */
    double[] likeness(int[] seeds) {
        double[] z = standardized(vectors.cosines(seeds, any -> 1));
        double slope = IntStream.of(known).mapToDouble(f -> z[f] * toCorpus[f]).sum() / Math.max(1, known.length);
        Arrays.setAll(z, family -> (z[family] - slope * toCorpus[family]) * trust[family]);
        return standardized(z);
    }

    private double[] standardized(double[] values) {
        Moments moments =
                Moments.of(IntStream.of(known).mapToDouble(f -> values[f]).toArray());
        double sd = moments.sd();
        double[] z = new double[values.length];
        if (sd > Moments.ROUNDING) {
            IntStream.of(known).forEach(family -> z[family] = moments.deviation(values[family]) / sd);
        }
        return z;
    }
}
