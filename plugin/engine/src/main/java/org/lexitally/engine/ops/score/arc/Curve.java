package org.lexitally.engine.ops.score.arc;

import static org.lexitally.engine.internal.math.DenseVectors.dot;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.lexitally.engine.internal.math.Moments;

/** The three curves of a narrative arc, each with its norm: the course that it takes in English stories. */
enum Curve {
    STAGING(0, "Staging", "Staging", 0.0419421, -0.3522514),
    PROGRESSION(1, "Progression", "Plot progression", -0.0663253, 0.5554361),
    TENSION(2, "Tension", "Cognitive tension", -0.0629504, 0.4073932);

    /** The norms are for five parts, so their number is no setting. */
    static final int PARTS = 5;

    /** Its place in an array with a value for each curve. */
    final int index;

    /** Its name in tables. */
    final String label;

    final String title;
    private final double quadratic;
    private final double linear;

    Curve(int index, String label, String title, double quadratic, double linear) {
        this.index = index;
        this.label = label;
        this.title = title;
        this.quadratic = quadratic;
        this.linear = linear;
    }

    /** The norm's parabola at x = 1 to 5, scaled as a text's curve is. */
    double[] norm() {
        double[] values = new double[PARTS];
        for (int x = 1; x <= PARTS; x++) {
            values[x - 1] = quadratic * x * x + linear * x;
        }
        return scaled(values);
    }

    /** From 0 at the lowest value to 100 at the highest. All are NaN where the curve is flat or has a NaN. */
    static double[] scaled(double[] values) {
        DoubleSummaryStatistics all = DoubleStream.of(values).summaryStatistics();
        double range = all.getMax() - all.getMin();
        boolean varies = range > Moments.ROUNDING * Math.abs(all.getMax());
        return DoubleStream.of(values)
                .map(value -> varies ? 100 * ((value - all.getMin()) / range) : Double.NaN)
                .toArray();
    }

    /** 100 times the cosine of a scaled curve and the norm, each as its first value and its successive differences. */
    double narrativity(double[] scaled) {
        double[] own = steps(scaled);
        double[] usual = steps(norm());
        return 100 * dot(own, usual) / Math.sqrt(dot(own, own) * dot(usual, usual));
    }

    private static double[] steps(double[] values) {
        return IntStream.range(0, PARTS)
                .mapToDouble(part -> values[part] - (part == 0 ? 0 : values[part - 1]))
                .toArray();
    }
}
