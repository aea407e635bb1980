package org.lexitally.engine.ops.compare.groups;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Moments;

/** Finds the effects of one variable after another, in each stratum and pooled. */
final class EffectFinder {
    /** By variable, and then by group. */
    final List<EffectRow> effects = new ArrayList<>();

    /** By variable, group and stratum. There are none without a column to compare within. */
    final List<EffectRow> byStratum = new ArrayList<>();

    private final ComparedRows table;
    private final Confidence confidence;
    private final List<ModelCache<StratumModel>> models = new ArrayList<>();
    private final ModelCache<GroupRegression> acrossStrata;

    /** Keeps the model of the last variable, since most variables are missing in the same rows, or in none. */
    private static final class ModelCache<M> {
        private final int[] rows;
        private final Function<int[], M> create;
        private int[] present = {};
        private @Nullable M model;

        ModelCache(int[] rows, Function<int[], M> create) {
            this.rows = rows;
            this.create = create;
        }

        /** The model on those of the rows that have a score. */
        M of(double[] scores) {
            int[] now =
                    IntStream.of(rows).filter(row -> !Double.isNaN(scores[row])).toArray();
            if (model == null || !Arrays.equals(now, present)) {
                present = now;
                model = create.apply(now);
            }
            return model;
        }
    }

    EffectFinder(ComparedRows table, CorrelationMethod method, Confidence confidence) {
        this.table = table;
        this.confidence = confidence;
        IntStream.range(0, table.stratumNames.size())
                .mapToObj(stratum -> table.where(row -> table.strata.level(row) == stratum))
                .forEach(stratum -> models.add(new ModelCache<>(
                        stratum,
                        rows -> table.columns.hasGroups
                                ? new GroupModel(table, rows, confidence)
                                : new OutcomeModel(table, rows, method, confidence))));
        List<Predictor> controls = Stream.concat(Stream.of(table.strata), table.covariates.stream())
                .toList();
        acrossStrata = new ModelCache<>(table.where(row -> true), rows -> new GroupRegression(table, rows, controls));
    }

    /** How many of the effects have a p. */
    long tests() {
        return effects.stream().filter(row -> !Double.isNaN(row.effect().p())).count();
    }

    void add(String variable, double[] scores) {
        List<List<StratumEffect>> found = new ArrayList<>();
        for (ModelCache<StratumModel> model : models) {
            Cancel.check();
            found.add(model.of(scores).effects(scores));
        }
        JointTest overall = table.hasStrata() && table.groups.size() > 2 ? overall(scores, found) : JointTest.MISSING;
        int[] groups = table.otherGroups();
        for (int i = 0; i < groups.length; i++) {
            int own = i;
            String group = groups[i] < 0 ? "" : table.groups.get(groups[i]);
            List<StratumEffect> strata =
                    found.stream().map(stratum -> stratum.get(own)).toList();
            if (table.hasStrata()) {
                IntStream.range(0, strata.size())
                        .forEach(at -> byStratum.add(
                                EffectRow.of(variable, table.stratumNames.get(at), group, strata.get(at))));
                effects.add(pool(variable, group, strata, overall));
            } else {
                effects.add(EffectRow.of(variable, "", group, strata.get(0)));
            }
        }
    }

    /** Tests the groups in one regression of the scores, standardized within strata, on strata, covariates and groups. */
    private JointTest overall(double[] scores, List<List<StratumEffect>> found) {
        if (found.size() == 1) {
            return found.get(0).get(0).overall;
        }
        Moments[] moments = Moments.array(found.size());
        IntStream.range(0, scores.length).forEach(row -> moments[table.strata.level(row)].add(scores[row]));
        double[] sds = Stream.of(moments).mapToDouble(Moments::sd).toArray();
        double[] standardized = new double[scores.length];
        Arrays.setAll(standardized, row -> {
            int stratum = table.strata.level(row);
            return sds[stratum] > 0 ? moments[stratum].deviation(scores[row]) / sds[stratum] : Double.NaN;
        });
        return acrossStrata.of(standardized).fit(standardized).overall();
    }

    private EffectRow pool(String variable, String group, List<StratumEffect> strata, JointTest overall) {
        var all = new StratumEffect(new Moments(), new Moments(), new BitSet());
        all.overall = overall;
        List<EffectError> errors = new ArrayList<>();
        Map<String, List<String>> leftOut = new LinkedHashMap<>();
        for (int at = 0; at < strata.size(); at++) {
            StratumEffect stratum = strata.get(at);
            if (stratum.error == null) {
                leftOut.computeIfAbsent(stratum.notes.get(0), cause -> new ArrayList<>())
                        .add(table.stratumNames.get(at));
            } else {
                errors.add(stratum.error);
                all.own.addAll(stratum.own);
                all.reference.addAll(stratum.reference);
                all.clusters.or(stratum.clusters);
                all.effect = stratum.effect;
            }
        }
        leftOut.forEach((cause, names) -> all.notes.add(EffectNote.leftOut(names, cause)));
        JointTest heterogeneity = JointTest.MISSING;
        if (errors.size() > 1) {
            PooledEffect pooled = table.hasClusters()
                    ? PooledEffect.ofClustered(errors, confidence)
                    : PooledEffect.ofIndependent(errors, confidence);
            all.effect = table.columns.hasGroups ? pooled.mean() : pooled.mean().asCorrelation();
            heterogeneity = pooled.heterogeneity();
            if (Double.isNaN(all.effect.p())) {
                all.notes.add(EffectNote.NO_ERROR);
            }
            if (heterogeneity.isMissing()) {
                all.notes.add(EffectNote.NO_HETEROGENEITY);
            }
        }
        if (table.hasClusters() && EffectNote.isFew(all.effect.df())) {
            all.notes.add(EffectNote.FEW_DF);
        }
        if (table.groups.size() > 2 && overall.isMissing() && !errors.isEmpty()) {
            all.notes.add(EffectNote.NO_OVERALL);
        }
        return EffectRow.of(variable, "", group, all).pooledOver(errors.size(), heterogeneity);
    }
}
