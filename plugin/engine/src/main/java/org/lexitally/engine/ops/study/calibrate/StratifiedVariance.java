package org.lexitally.engine.ops.study.calibrate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The sampling variance of a sum over one group's rated texts: Σ (1 − n/N) n/(n − 1) Σ (u − ū)², over the strata and
 * the n rated texts of each. Texts of other groups in the same stratum count with u = 0, since chance decided how many
 * of the group's were drawn. A stratum with one rated text has no mean of its own, and adds (1 − n/N) u².
 */
final class StratifiedVariance {
    /** For each stratum, the places of its texts in the group's list. It is empty where nothing is left to chance. */
    final Map<SampledStratum, List<Integer>> places = new LinkedHashMap<>();

    StratifiedVariance(RatedGroup group) {
        for (int i = 0; i < group.rated.size() && !group.isFullyRated(); i++) {
            places.computeIfAbsent(group.rated.get(i).stratum(), stratum -> new ArrayList<>())
                    .add(i);
        }
    }

    private static double factor(SampledStratum stratum) {
        return stratum.unratedShare() * stratum.rated / Math.max(1, stratum.rated - 1);
    }

    private static double centre(SampledStratum stratum, List<Integer> texts, double[] u) {
        return stratum.rated < 2 ? 0 : texts.stream().mapToDouble(i -> u[i]).sum() / stratum.rated;
    }

    /** The covariance of two sums, which each have a term for each rated text of the group. */
    double covariance(double[] u, double[] v) {
        double sum = 0;
        for (Map.Entry<SampledStratum, List<Integer>> entry : places.entrySet()) {
            SampledStratum stratum = entry.getKey();
            List<Integer> texts = entry.getValue();
            double centreU = centre(stratum, texts, u);
            double centreV = centre(stratum, texts, v);
            double products = (stratum.rated - texts.size()) * centreU * centreV;
            for (int i : texts) {
                products += (u[i] - centreU) * (v[i] - centreV);
            }
            sum += factor(stratum) * products;
        }
        return sum;
    }

    /** The sampling variance of the variance itself. It is large where a few texts cause most of that. */
    double instability(double[] u) {
        double sum = 0;
        for (Map.Entry<SampledStratum, List<Integer>> entry : places.entrySet()) {
            SampledStratum stratum = entry.getKey();
            double centre = centre(stratum, entry.getValue(), u);
            double squares = (stratum.rated - entry.getValue().size()) * Math.pow(centre, 2);
            double fourths = squares * Math.pow(centre, 2);
            for (int i : entry.getValue()) {
                double square = Math.pow(u[i] - centre, 2);
                squares += square;
                fourths += square * square;
            }
            double spread = stratum.rated < 2 ? fourths : Math.max(0, fourths - squares * squares / stratum.rated);
            sum += Math.pow(factor(stratum), 2) * spread;
        }
        return sum;
    }

    /** A number for each stratum. The covariance of two groups' sums is minus the sum of the products of theirs. */
    Map<SampledStratum, Double> loadings(double[] u) {
        Map<SampledStratum, Double> loadings = new LinkedHashMap<>();
        places.forEach((stratum, texts) ->
                loadings.put(stratum, Math.sqrt(factor(stratum) * stratum.rated) * centre(stratum, texts, u)));
        return loadings;
    }
}
