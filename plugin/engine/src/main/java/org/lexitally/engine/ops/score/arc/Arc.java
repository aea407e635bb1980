package org.lexitally.engine.ops.score.arc;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** The three curves of one text. What is not known is NaN. */
final class Arc {
    /** Why a text has no curves, if it has none. */
    enum Status {
        MEASURED,
        NO_TEXT,
        NO_DICTIONARY,
        TOO_SHORT
    }

    final Status status;
    final double words;

    /** The curves' categories that the text's language lacks. */
    final List<String> lacking;

    private final double[][] percent;
    private final double[][] scaled;
    private final double[] narrativity;

    /** @param percent by curve and part, the share of the part's words that count */
    Arc(double words, double[][] percent, List<String> lacking) {
        this(Status.MEASURED, words, percent, lacking);
    }

    private Arc(Status status, double words, double[][] percent, List<String> lacking) {
        this.status = status;
        this.words = words;
        this.lacking = lacking;
        this.percent = percent;
        scaled = new double[percent.length][];
        narrativity = new double[percent.length];
        for (Curve curve : Curve.values()) {
            scaled[curve.index] = isCounted(curve) ? Curve.scaled(percent(curve)) : percent(curve);
            narrativity[curve.index] = isCounted(curve) ? curve.narrativity(scaled(curve)) : Double.NaN;
        }
    }

    static Arc missing(Status cause, double words) {
        double[][] unknown = new double[Curve.values().length][Curve.PARTS];
        for (double[] curve : unknown) {
            Arrays.fill(curve, Double.NaN);
        }
        return new Arc(cause, words, unknown, List.of());
    }

    double[] percent(Curve curve) {
        return percent[curve.index];
    }

    double[] scaled(Curve curve) {
        return scaled[curve.index];
    }

    double narrativity(Curve curve) {
        return narrativity[curve.index];
    }

    /** The mean of all three, so it is missing where one is. */
    double narrativity() {
        return DoubleStream.of(narrativity).sum() / narrativity.length;
    }

    boolean isCounted(Curve curve) {
        return !Double.isNaN(percent(curve)[0]);
    }

    boolean isFlat(Curve curve) {
        return isCounted(curve) && Double.isNaN(narrativity(curve));
    }
}
