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
 * Selects confirmed edits that can all be made together. Each is scored again on top of those accepted before it, since
 * edits interact: in a parent category, on a word that two entries match, and where edits in two languages correct the
 * same disagreement.
 */
final class EditSelection {
    /** The most that the edits may lower the ICC of any category, picked or not. */
    private static final double TOLERANCE = 0.02;

    /** The most for the loss on all targets plus its standard error. It is lower, to leave room for new documents. */
    private static final double CAUTIOUS_TOLERANCE = TOLERANCE / 2;

    /** In the order in which they were tried. */
    final List<ConfirmedEdit> accepted = new ArrayList<>();
    /** The edits that would do harm, each with a category that it would harm. */
    final Map<ConfirmedEdit, CategoryScores> harmful = new LinkedHashMap<>();

    /** What the accepted edits change. */
    final ScoreChange all;

    /** The edits that gain too little once the accepted ones are made. */
    private final List<ConfirmedEdit> superseded = new ArrayList<>();

    private final EditSearch search;

    /** Tries the removals before the additions, and within each the largest gain first. */
    EditSelection(EditSearch search) {
        this.search = search;
        all = new ScoreChange(search.corpus.targets.size());
        ConfirmedEdit.among(search).stream()
                .sorted(Comparator.comparing(
                                (ConfirmedEdit confirmed) -> confirmed.edit().adds())
                        .thenComparing(ConfirmedEdit.BY_GAIN))
                .forEachOrdered(this::consider);
        // A second try: once a word is added to the right child, removing it from the wrong one spares the parent.
        for (ConfirmedEdit confirmed : List.copyOf(harmful.keySet())) {
            harmful.remove(confirmed);
            consider(confirmed);
        }
    }

    private void consider(ConfirmedEdit confirmed) {
        Cancel.check();
        if (inGroup(confirmed).size() >= search.suggestions) {
            return;
        }
        ScoreChange step = step(confirmed, accepted);
        // If a wrong word cannot be removed without harm, it must not be added to the other languages instead.
        boolean spreadsFault = confirmed.edit().adds()
                && harmful.keySet().stream().anyMatch(other -> !other.edit().adds() && conflict(other, confirmed));
        if (spreadsFault || !stillGains(confirmed.edit().category(), step)) {
            superseded.add(confirmed);
            return;
        }
        Optional<CategoryScores> harmed = others(confirmed.edit(), step).stream()
                .filter(category -> isHarmed(category, step))
                .findFirst();
        if (harmed.isPresent()) {
            harmful.put(confirmed, harmed.get());
        } else {
            accepted.add(confirmed);
            all.add(step);
        }
    }

    /** What an edit changes once the earlier ones are made. */
    private ScoreChange step(ConfirmedEdit confirmed, List<ConfirmedEdit> earlier) {
        return search.rescorer
                .run(confirmed.edit(), earlier.stream().map(ConfirmedEdit::edit).toList())
                .change();
    }

    private boolean stillGains(CategoryScores category, ScoreChange step) {
        double[][] before = category.percentages(all);
        double[][] after = category.percentages(all, step);
        Gain gain = Gain.inIcc(category, before, after);
        Gain inCorrelation = Gain.inCorrelation(category, step.languages(category.column), before, after);
        return gain.whole() >= search.smallestGain && gain.lowerHalf() > 0 && inCorrelation.whole() > 0;
    }

    /** Whether the ICC loses too much by this step alone, or by all steps so far together. */
    private boolean isHarmed(CategoryScores category, ScoreChange step) {
        double[][] after = category.percentages(all, step);
        return losesTooMuch(Gain.inIcc(category, category.percentages(all), after))
                || losesTooMuch(Gain.inIcc(category, category.percentages(), after));
    }

    /** An ICC that becomes missing is a loss. A missing gain on one half, or a missing error, is none. */
    private static boolean losesTooMuch(Gain gain) {
        return Double.isNaN(gain.whole())
                || gain.whole() < -CAUTIOUS_TOLERANCE
                || gain.whole() - gain.error() < -CAUTIOUS_TOLERANCE
                || gain.first() < -TOLERANCE
                || gain.second() < -TOLERANCE;
    }

    /** What the accepted removals change without the additions. */
    ScoreChange removalsAlone() {
        var change = new ScoreChange(search.corpus.targets.size());
        List<ConfirmedEdit> removals =
                accepted.stream().filter(confirmed -> !confirmed.edit().adds()).toList();
        for (int i = 0; i < removals.size(); i++) {
            change.add(step(removals.get(i), removals.subList(0, i)));
        }
        return change;
    }

    /** The categories, beside the edit's own, that have an ICC and whose scores change. */
    List<CategoryScores> others(Edit edit, ScoreChange change) {
        return search.allCategories.stream()
                .filter(category -> !category.equals(edit.category())
                        && !Double.isNaN(category.icc)
                        && change.touches(category.column))
                .toList();
    }

    /** The accepted edits that this one is ranked against, the largest gain first. */
    List<ConfirmedEdit> inGroup(ConfirmedEdit confirmed) {
        return accepted.stream()
                .filter(other -> other.edit().group().equals(confirmed.edit().group()))
                .sorted(ConfirmedEdit.BY_GAIN)
                .toList();
    }

    /** The edits in other languages that could be made in place of an accepted one. */
    List<ConfirmedEdit> alternatives(ConfirmedEdit confirmed) {
        return superseded.stream().filter(other -> conflict(confirmed, other)).toList();
    }

    /**
     * A word that one language counts and another lacks can be removed from the one or added to the other. Doing both
     * reverses the disagreement, and gives a lower ICC than the better edit alone.
     */
    private static boolean conflict(ConfirmedEdit first, ConfirmedEdit second) {
        CategoryScores category = first.edit().category();
        ScoredEdit one = first.scored();
        ScoredEdit other = second.scored();
        return second.edit().category().equals(category)
                && Collections.disjoint(
                        one.change().languages(category.column), other.change().languages(category.column))
                && category.icc(category.percentages(one.change(), other.change())) < Math.max(one.icc(), other.icc());
    }
}
