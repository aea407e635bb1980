package org.lexitally.engine.ops.dictionary.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lexitally.engine.api.Cancel;

/**
 * The findings that can all be followed together. Each is scored again on top of those accepted before it, since edits
 * meet: in a parent, on a word that two entries fit, and where two languages mend one disagreement from both sides.
 */
final class Repair {
    /** The most that the edits may lower the ICC of any category, picked or not. */
    private static final double TOLERANCE = 0.02;

    /** The same for the loss on all targets plus its standard error. It leaves room for unseen documents. */
    private static final double CAUTIOUS_TOLERANCE = TOLERANCE / 2;

    /** In the order in which they were tried. */
    final List<Explanation> accepted = new ArrayList<>();
    /** The findings that would do harm, each with a category that it would harm. */
    final Map<Explanation, Panel> harmful = new LinkedHashMap<>();

    /** What the accepted findings change. */
    final Change all;

    /** The findings that gain too little once the accepted ones are followed. */
    private final List<Explanation> superseded = new ArrayList<>();

    private final Study study;
    private final Explainer.Options options;

    /** Tries the removals first, and among each kind the largest gain. */
    Repair(Study study, List<Explanation> findings, Explainer.Options options) {
        this.study = study;
        this.options = options;
        all = new Change(study.corpus.targets.size());
        findings.stream()
                .sorted(Comparator.comparing(
                                (Explanation finding) -> finding.edit().adds())
                        .thenComparing(Explanation.BY_GAIN))
                .forEachOrdered(this::consider);
        // A word under the wrong child can go without harm to the parent, once it is added to the right child.
        for (Explanation finding : List.copyOf(harmful.keySet())) {
            harmful.remove(finding);
            consider(finding);
        }
    }

    private void consider(Explanation finding) {
        Cancel.check();
        if (inField(finding).size() >= options.suggestions()) {
            return;
        }
        Change step = step(finding, accepted);
        // Where a fault cannot be mended without harm, it is no remedy to give it to the other languages too.
        boolean spreadsFault = finding.edit().adds()
                && harmful.keySet().stream().anyMatch(other -> !other.edit().adds() && undo(other, finding));
        if (spreadsFault || !stillGains(finding.edit().panel(), step)) {
            superseded.add(finding);
            return;
        }
        Optional<Panel> harmed = others(finding.edit(), step).stream()
                .filter(panel -> isHarmed(panel, step))
                .findFirst();
        if (harmed.isPresent()) {
            harmful.put(finding, harmed.get());
        } else {
            accepted.add(finding);
            all.add(step);
        }
    }

    private Change step(Explanation finding, List<Explanation> earlier) {
        return study.rescorer
                .run(finding.edit(), earlier.stream().map(Explanation::edit).toList())
                .change();
    }

    private boolean stillGains(Panel panel, Change step) {
        double[][] before = panel.percentages(all);
        double[][] after = panel.percentages(all, step);
        Gain gain = Gain.inIcc(panel, before, after);
        Gain inCorrelation = Gain.inCorrelation(panel, step.languages(panel.column), before, after);
        return gain.whole() >= options.smallestGain() && gain.lowerHalf() > 0 && inCorrelation.whole() > 0;
    }

    /** By this step, or by all steps so far. */
    private boolean isHarmed(Panel panel, Change step) {
        double[][] after = panel.percentages(all, step);
        return losesTooMuch(Gain.inIcc(panel, panel.percentages(all), after))
                || losesTooMuch(Gain.inIcc(panel, panel.percentages(), after));
    }

    /** A half may have no ICC to lose, and the error may be unknown. */
    private static boolean losesTooMuch(Gain gain) {
        return Double.isNaN(gain.whole())
                || gain.whole() < -CAUTIOUS_TOLERANCE
                || gain.whole() - gain.error() < -CAUTIOUS_TOLERANCE
                || gain.first() < -TOLERANCE
                || gain.second() < -TOLERANCE;
    }

    /** What the accepted removals change without the additions. */
    Change removalsAlone() {
        var change = new Change(study.corpus.targets.size());
        List<Explanation> removals =
                accepted.stream().filter(finding -> !finding.edit().adds()).toList();
        for (int i = 0; i < removals.size(); i++) {
            change.add(step(removals.get(i), removals.subList(0, i)));
        }
        return change;
    }

    /** The categories, beside the edit's own, that have an ICC and whose scores change. */
    List<Panel> others(Edit edit, Change change) {
        return study.allPanels.stream()
                .filter(panel ->
                        !panel.equals(edit.panel()) && !Double.isNaN(panel.icc) && change.touches(panel.column))
                .toList();
    }

    /** The accepted findings that this one is ranked against, the largest gain first. */
    List<Explanation> inField(Explanation finding) {
        return accepted.stream()
                .filter(other -> other.edit().field().equals(finding.edit().field()))
                .sorted(Explanation.BY_GAIN)
                .toList();
    }

    /** The findings in other languages that could be followed in place of an accepted one. */
    List<Explanation> alternatives(Explanation finding) {
        return superseded.stream().filter(other -> undo(finding, other)).toList();
    }

    /**
     * A word that one language counts and another lacks can be taken from the one or given to the other. Doing both
     * turns the disagreement round, and gives a lower ICC than the better edit alone.
     */
    private static boolean undo(Explanation first, Explanation second) {
        Panel panel = first.edit().panel();
        Trial one = first.trial();
        Trial other = second.trial();
        return second.edit().panel().equals(panel)
                && Collections.disjoint(
                        one.change().languages(panel.column), other.change().languages(panel.column))
                && panel.icc(panel.percentages(one.change(), other.change())) < Math.max(one.icc(), other.icc());
    }
}
