package org.lexitally.engine.ops.text.align;

import static org.lexitally.engine.internal.math.DenseVectors.dot;

import org.lexitally.engine.api.Progress;
import org.lexitally.engine.internal.math.SingularVectors;

/** The space of the leading right singular vectors of the matrix of texts by words. */
final class LatentSpace {
    /** Only the commonest words are used. Rarer ones hardly affect the leading dimensions, and cost as much. */
    private static final int MOST_WORDS = 20_000;

    /** A text with a squared length below this lies outside the space. */
    private static final double OUTSIDE = 1e-6;

    private final TfIdfVectors texts;
    private final SingularVectors basis;

    LatentSpace(TfIdfVectors texts, int dimensions, Progress progress) {
        this.texts = texts;
        int words = Math.min(texts.vocabulary(), MOST_WORDS);
        basis = new SingularVectors(texts::get, texts.size(), words, dimensions, progress);
    }

    /** The cosine of two texts that have words. Where one lies outside the space, their words are compared directly. */
    double cosine(int one, int other) {
        double[] a = basis.project(texts.get(one));
        double[] b = basis.project(texts.get(other));
        double aa = dot(a, a);
        double bb = dot(b, b);
        double cosine = aa < OUTSIDE || bb < OUTSIDE ? texts.cosine(one, other) : dot(a, b) / Math.sqrt(aa * bb);
        return Math.max(-1, Math.min(1, cosine));
    }
}
