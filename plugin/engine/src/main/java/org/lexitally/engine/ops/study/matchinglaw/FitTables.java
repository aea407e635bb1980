package org.lexitally.engine.ops.study.matchinglaw;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.order.Order;

/** Cuts and fits each subject's events, and fills the result's tables. */
final class FitTables {
    private final MatchingLaw.Options options;
    private final Confidence confidence;
    private final Order order;
    private final MemoryTable fits = new MemoryTable(MatchingLaw.FIT_COLUMNS);
    private final MemoryTable blocks = new MemoryTable(MatchingLaw.BLOCK_COLUMNS);
    private final MemoryTable baselines = new MemoryTable(MatchingLaw.BASELINE_COLUMNS);
    private final List<MatchingLaw.Subject> subjects = new ArrayList<>();
    private final Map<String, List<String>> notes = new LinkedHashMap<>();
    private final List<String> thinned = new ArrayList<>();
    private boolean hasFullFit;
    private long faultyBlocks;
    private long targets;
    private long others;

    FitTables(MatchingLaw.Options options, Confidence confidence, Order order) {
        this.options = options;
        this.confidence = confidence;
        this.order = order;
    }

    /**
     * Adds a subject, whose events are in order.
     *
     * @param tied how many of them were dealt to their blocks at random
     */
    void add(String subject, List<Event> events, long tied, UniformRandomProvider random) {
        int blocksBefore = blocks.rows().size();
        List<Block> kept = cut(subject, events);
        var fit = new Fit(kept);
        List<Baseline> baseline = Baseline.of(kept, options.permutations(), random);
        Regression line = fit.line();
        double slopeMargin = line.slopeMargin(confidence);
        double bias = line.at(0);
        double biasMargin = line.marginAt(0, confidence);
        double[] medians =
                baseline.stream().mapToDouble(values -> values.quantile(0.5)).toArray();
        double robustSlope = Math.max(slopeMargin, fit.robustMargin(Regression::slope, confidence));
        double robustBias = Math.max(biasMargin, fit.robustMargin(rest -> rest.at(0), confidence));
        String note = fit.note();
        List<String> remarks = new ArrayList<>(note == null ? List.of() : List.of(note));
        if (note == null && Double.isNaN(robustSlope)) {
            remarks.add("The reinforcer ratio varies in too few blocks for robust limits.");
        }
        if (tied > 0) {
            remarks.add(Counted.of(tied, "tied row") + " were dealt to their blocks at random.");
        }
        fits.add(
                subject,
                line.slope(),
                line.slope() - slopeMargin,
                line.slope() + slopeMargin,
                bias,
                bias - biasMargin,
                bias + biasMargin,
                Math.pow(2, bias),
                Math.pow(2, bias - biasMargin),
                Math.pow(2, bias + biasMargin),
                line.r2(),
                line.slopeP(0),
                line.slopeP(1),
                line.interceptP(),
                line.identityF(),
                line.identityP(),
                medians[0],
                medians[1],
                medians[2],
                fit.perTarget(),
                fit.perOther(),
                fit.ratioPerRow(),
                events.size(),
                line.count(),
                blocks.rows().size() - blocksBefore - line.count(),
                line.slope() - robustSlope,
                line.slope() + robustSlope,
                Math.pow(2, bias - robustBias),
                Math.pow(2, bias + robustBias),
                remarks.isEmpty() ? null : String.join(" ", remarks));
        if (options.permutations() > 0) {
            compare(subject, fit, baseline);
        }
        hasFullFit |= note == null;
        if (note != null) {
            notes.computeIfAbsent(note, key -> new ArrayList<>()).add(subject);
        }
        subjects.add(new MatchingLaw.Subject(subject, fit, medians[0]));
    }

    /** Lists all blocks, and returns them but for a short one that the user leaves out. */
    private List<Block> cut(String subject, List<Event> events) {
        List<Block> kept = new ArrayList<>();
        int faultyFullBlocks = 0;
        for (int start = 0; start < events.size(); start += options.blockSize()) {
            Cancel.check();
            List<Event> rows = events.subList(start, Math.min(events.size(), start + options.blockSize()));
            var block = new Block(rows);
            boolean isKept = options.keepsLastBlock() || rows.size() == options.blockSize();
            String fault = isKept ? block.fault() : "Shorter than the other blocks.";
            blocks.add(
                    subject,
                    start / options.blockSize() + 1,
                    order.spell(rows.get(0).place()),
                    order.spell(rows.get(rows.size() - 1).place()),
                    block.targets(),
                    block.others(),
                    block.targetReinforcers(),
                    block.otherReinforcers(),
                    block.behaviorRatio(),
                    Block.log2Ratio(block.targetReinforcers(), block.otherReinforcers()),
                    fault);
            targets += block.targets();
            others += block.others();
            if (isKept) {
                kept.add(block);
                faultyBlocks += fault == null ? 0 : 1;
                faultyFullBlocks += fault == null || rows.size() < options.blockSize() ? 0 : 1;
            }
        }
        if (faultyFullBlocks > MatchingLaw.HARMLESS_SHARE * kept.size()) {
            thinned.add(subject);
        }
        return kept;
    }

    private void compare(String subject, Fit fit, List<Baseline> baseline) {
        double tail = (1 - confidence.level()) / 2;
        Iterator<Baseline> each = baseline.iterator();
        for (Statistic statistic : Statistic.values()) {
            Baseline values = each.next();
            double observed = statistic.of(fit);
            baselines.add(
                    subject,
                    statistic.title(),
                    observed,
                    values.quantile(0.5),
                    values.quantile(tail),
                    values.quantile(1 - tail),
                    values.p(observed),
                    values.count());
        }
    }

    MatchingLaw.Result result(Consumer<String> warnings) {
        if (targets + others == 0) {
            warnings.accept("The table has no complete rows, so there is nothing to fit.");
        } else if (targets == 0 || others == 0) {
            warnings.accept((targets == 0 ? "No" : "Every")
                    + " row is target behavior, which is a value above the threshold of "
                    + BigDecimal.valueOf(options.threshold())
                            .stripTrailingZeros()
                            .toPlainString() + " in column \""
                    + options.behavior() + "\". Change the threshold, or choose another column.");
        } else if (!thinned.isEmpty()) {
            warnings.accept(Counted.of(faultyBlocks, "block has", "blocks have") + " no finite ratio, and "
                    + (faultyBlocks == 1 ? "is" : "are") + " left out, which thins the fit for "
                    + Counted.listed("subject", thinned) + ". Larger blocks more often have both"
                    + " behaviors, and reinforcers for both.");
        }
        if (!hasFullFit) {
            notes.forEach((note, names) -> warnings.accept(Counted.listed("subject", names) + ": " + note));
        }
        return new MatchingLaw.Result(fits, blocks, baselines, subjects, confidence);
    }
}
