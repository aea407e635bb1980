package org.lexitally.engine.ops.compare.separability;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.chart.Forest;
import org.lexitally.engine.internal.chart.RegionPlot;
import org.lexitally.engine.ops.compare.separability.Verdicts.Pair;
import org.lexitally.engine.ops.compare.separability.Verdicts.Verdict;

/** The two plots of the classification test, with the pairs' notes in their captions. */
record SeparabilityPlot(List<Pair> pairs) {

    /** The title tells if the classifier learnt nothing, since mixed languages would otherwise pass for equivalence. */
    Plot documents(RegionPlot regions) {
        long unlearnt = pairs.stream()
                .filter(pair -> pair.verdict() == Verdict.LEARNT_NOTHING)
                .count();
        String caveat = ": the classifier learnt nothing about " + unlearnt + " of " + Counted.of(pairs.size(), "pair");
        return regions.draw("Documents by language" + (unlearnt == 0 ? "" : caveat), notes());
    }

    Plot aucs(double threshold, double z) {
        List<Forest.Band> bands = List.of(
                new Forest.Band(Verdict.EQUIVALENT.toString(), 1 - threshold, threshold, 0),
                new Forest.Band(Verdict.SEPARABLE.toString(), threshold, 1, 1));
        List<Forest.Estimate> estimates =
                pairs.stream().map(pair -> estimate(pair, z)).toList();
        return new Forest("AUC", 0, 1, bands, estimates)
                .plot(
                        "How well each pair of languages is told apart",
                        "Each pair's AUC with its confidence limits. A classifier that guesses reaches 0.5." + notes(),
                        "Languages");
    }

    /** Each note of the table once, after the pairs that have it. */
    private String notes() {
        Map<String, List<String>> byNote = new LinkedHashMap<>();
        for (Pair pair : pairs) {
            if (pair.note() != null) {
                byNote.computeIfAbsent(pair.note(), note -> new ArrayList<>()).add(pair.name());
            }
        }
        return byNote.entrySet().stream()
                .map(note -> " For " + Counted.listed("pair", note.getValue()) + ": " + note.getKey())
                .collect(Collectors.joining());
    }

    /** A pair about which nothing was learnt gets no mark, since that would lie in the band "equivalent". */
    private static Forest.Estimate estimate(Pair pair, double z) {
        Auc auc = pair.auc();
        return pair.verdict() == Verdict.LEARNT_NOTHING
                ? new Forest.Estimate(pair.name() + ": " + pair.verdict(), Double.NaN, Double.NaN, Double.NaN)
                : new Forest.Estimate(pair.name(), auc.value(), auc.lower(z), auc.upper(z));
    }
}
