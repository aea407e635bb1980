package org.lexitally.engine.ops.compare.groups;

import static org.lexitally.engine.internal.math.DenseVectors.dot;

import java.util.BitSet;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Ranking;

/**
 * Correlates scores with a numeric outcome. With covariates r is the partial correlation. Its limits are on Fisher's z,
 * which has a variance of 1 / (n − 3 − k) for k columns of covariates, and 1 + r² / 2 times that for ranks (Bonett and
 * Wright 2000). With clusters the test is that of the outcome's slope, with a robust error.
 */
final class OutcomeModel implements StratumModel {
    private final int[] rows;
    private final boolean ranks;
    private final Confidence confidence;
    private final LinearModel model;
    private final BitSet clusters = new BitSet();
    private final @Nullable RobustContrast slope;

    /** The outcome without what the covariates explain, with a sum of squares of 1. Only a robust error needs it. */
    private final double[] outcome;

    OutcomeModel(ComparedRows table, int[] rows, CorrelationMethod method, Confidence confidence) {
        this.rows = rows;
        this.confidence = confidence;
        ranks = method == CorrelationMethod.SPEARMAN;
        model = new LinearModel(
                rows.length,
                Stream.concat(table.covariates.stream(), Stream.of(table.compared))
                        .map(predictor -> ranks ? predictor.at(rows).ranked() : predictor.at(rows))
                        .toList());
        IntStream.of(rows).forEach(row -> clusters.set(table.clusterOfRow[row]));
        if (table.hasClusters() && !model.addedByLast().isEmpty()) {
            double[] direction = model.addedByLast().get(0);
            // This is the slope on an outcome with a variance of 1, so that all strata have one unit.
            double[] scaled = DoubleStream.of(direction)
                    .map(value -> value / Math.sqrt(rows.length))
                    .toArray();
            slope = RobustContrast.of(model, new Clusters(rows, table.clusterOfRow), List.of(scaled))
                    .get(0);
            outcome = model.weights(direction);
        } else {
            slope = null;
            outcome = new double[0];
        }
    }

    @Override
    public List<StratumEffect> effects(double[] scores) {
        double[] own = Predictor.pick(scores, rows);
        var effect = new StratumEffect(Moments.of(own), new Moments(), clusters);
        if (rows.length < 3 || rows.length <= model.basis.size()) {
            effect.notes.add(EffectNote.FEW_FOR_R);
        } else if (model.addedByLast().isEmpty()) {
            effect.notes.add(EffectNote.CONSTANT_OUTCOME);
        } else if (effect.own.sd() == 0) {
            effect.notes.add(EffectNote.CONSTANT);
        } else {
            correlate(effect, model.fit(ranks ? Ranking.of(own) : own));
        }
        return List.of(effect);
    }

    private void correlate(StratumEffect effect, LinearModel.Fit fit) {
        double along = fit.estimate(model.addedByLast().get(0));
        double squares = along * along + fit.squares();
        int df = rows.length - model.basis.size();
        if (fit.isRounding(squares)) {
            effect.notes.add(EffectNote.SCORE_DETERMINED);
            return;
        }
        if (fit.isRounding(fit.squares())) {
            double sign = Math.signum(along);
            effect.effect = slope == null
                    ? TestedEffect.of(sign, Interval.MISSING, sign * Double.POSITIVE_INFINITY, df)
                    : TestedEffect.untested(sign);
            effect.notes.add(EffectNote.PERFECT);
            return;
        }
        double r = along / Math.sqrt(squares);
        double z = Math.signum(r) * Math.log((Math.sqrt(squares) + Math.abs(along)) / Math.sqrt(fit.squares()));
        double t = along / Math.sqrt(fit.squares() / df);
        if (df < 2) {
            effect.effect = slope == null ? TestedEffect.of(r, Interval.MISSING, t, df) : TestedEffect.untested(r);
            effect.notes.add(EffectNote.FEW_FOR_LIMITS);
        } else if (slope == null) {
            var error =
                    new EffectError(z, df - 1, (ranks ? 1 + r * r / 2 : 1) / (df - 1), Double.POSITIVE_INFINITY, null);
            effect.error = error;
            effect.effect = TestedEffect.of(z, error.limits(confidence), t, df).asCorrelation();
        } else {
            double[] errors = slope.errors(fit);
            double variance = dot(errors, errors);
            effect.effect = TestedEffect.untested(r);
            if (effect.allowsRobustTest(slope, fit, variance)) {
                // sinh z is the slope over the ratio of two SDs: that of the residuals, and that of the outcome.
                double[] residuals = fit.residuals();
                double[] ofRatio = slope.clusters.sums(
                        row -> residuals[row] * residuals[row] / fit.squares() - outcome[row] * outcome[row]);
                EffectError error = EffectError.robust(
                        z,
                        df - 1,
                        EffectError.byCluster(
                                slope, errors, Math.sqrt(rows.length / squares), ofRatio, r, slope.clusters.size()));
                effect.error = error;
                effect.effect = TestedEffect.of(
                                z,
                                error.limits(confidence),
                                fit.estimate(slope.direction) / Math.sqrt(variance),
                                error.df())
                        .asCorrelation();
            }
        }
    }
}
