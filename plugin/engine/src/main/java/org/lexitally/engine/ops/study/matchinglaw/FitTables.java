package org.lexitally.engine.ops.study.matchinglaw;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.order.SortColumn;

/** Cuts and fits each subject's events, and fills the result's tables. */
final class FitTables {
    /**
     * One row for each subject. {@code p} is against a sensitivity of 0, and the baselines are medians. The robust
     * limits allow for blocks that resemble their neighbors in time.
     */
    static final Columns FIT_COLUMNS = Columns.of(
            text("Subject"),
            number("Sensitivity"),
            number("Sensitivity Lower"),
            number("Sensitivity Upper"),
            number("Log2 Bias"),
            number("Log2 Bias Lower"),
            number("Log2 Bias Upper"),
            number("Bias"),
            number("Bias Lower"),
            number("Bias Upper"),
            number("R2"),
            number("p"),
            number("p Sensitivity = 1"),
            number("p Bias = 1"),
            number("F Matching"),
            number("p Matching"),
            number("Baseline Sensitivity"),
            number("Baseline Log2 Bias"),
            number("Baseline R2"),
            number("Reinforcers per Target"),
            number("Reinforcers per Other"),
            number("Ratio per Row"),
            integer("Rows"),
            integer("Blocks"),
            integer("Dropped"),
            number("Sensitivity Robust Lower"),
            number("Sensitivity Robust Upper"),
            number("Bias Robust Lower"),
            number("Bias Robust Upper"),
            text("Note"));

    /** One row for each subject and block. {@code Left Out} says why, and is missing for a block in the fit. */
    static final Columns BLOCK_COLUMNS = Columns.of(
            text("Subject"),
            integer("Block"),
            text("From"),
            text("To"),
            integer("Target Rows"),
            integer("Other Rows"),
            number("Target Reinforcers"),
            number("Other Reinforcers"),
            number("Log2 Behavior Ratio"),
            number("Log2 Reinforcer Ratio"),
            text("Left Out"));

    /** One row for each subject and statistic. The limits hold the middle share of the permutations. */
    static final Columns BASELINE_COLUMNS = Columns.of(
            text("Subject"),
            text("Statistic"),
            number("Observed"),
            number("Baseline"),
            number("Lower"),
            number("Upper"),
            number("p"),
            integer("Permutations"));

    private final Settings settings;
    private final Confidence confidence;
    private final SortColumn order;
    private final MemoryTable fits = new MemoryTable(FIT_COLUMNS);
    private final MemoryTable blocks = new MemoryTable(BLOCK_COLUMNS);
    private final MemoryTable baselines = new MemoryTable(BASELINE_COLUMNS);
    private final List<MatchingLawPlot.Subject> subjects = new ArrayList<>();
    private final Map<String, List<String>> notes = new LinkedHashMap<>();
    private final List<String> subjectsWithManyDropped = new ArrayList<>();
    private boolean hasFullFit;
    private long droppedBlocks;
    private long targets;
    private long others;

    FitTables(Settings settings, Confidence confidence, SortColumn order) {
        this.settings = settings;
        this.confidence = confidence;
        this.order = order;
    }

    /**
     * Adds a subject, whose events are in order.
     *
     * @param tied how many of them were assigned to their blocks at random
     */
    void add(String subject, List<Event> events, long tied, UniformRandomProvider random) {
        int blocksBefore = blocks.rows().size();
        List<Block> kept = cut(subject, events);
        var fit = new Fit(kept);
        List<Baseline> baseline = Baseline.of(kept, settings.get(MatchingLaw.PERMUTATIONS), random);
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
        if (settings.get(MatchingLaw.PERMUTATIONS) > 0) {
            compare(subject, fit, baseline);
        }
        hasFullFit |= note == null;
        if (note != null) {
            notes.computeIfAbsent(note, key -> new ArrayList<>()).add(subject);
        }
        subjects.add(new MatchingLawPlot.Subject(subject, fit, medians[0]));
    }

    /** Adds all blocks to their table. Returns them, without a short last one if the user leaves that out. */
    private List<Block> cut(String subject, List<Event> events) {
        int size = settings.get(MatchingLaw.BLOCK_SIZE);
        List<Block> kept = new ArrayList<>();
        int droppedFullBlocks = 0;
        for (int start = 0; start < events.size(); start += size) {
            Cancel.check();
            List<Event> rows = events.subList(start, Math.min(events.size(), start + size));
            var block = new Block(rows);
            boolean isKept = settings.get(MatchingLaw.KEEP_LAST_BLOCK) || rows.size() == size;
            String reason = isKept ? block.whyLeftOut() : "Shorter than the other blocks.";
            blocks.add(
                    subject,
                    start / size + 1,
                    order.format(rows.get(0).place()),
                    order.format(rows.get(rows.size() - 1).place()),
                    block.targets(),
                    block.others(),
                    block.targetReinforcers(),
                    block.otherReinforcers(),
                    block.behaviorRatio(),
                    Block.log2Ratio(block.targetReinforcers(), block.otherReinforcers()),
                    reason);
            targets += block.targets();
            others += block.others();
            if (isKept) {
                kept.add(block);
                droppedBlocks += reason == null ? 0 : 1;
                droppedFullBlocks += reason == null || rows.size() < size ? 0 : 1;
            }
        }
        if (droppedFullBlocks > MatchingLaw.HARMLESS_SHARE * kept.size()) {
            subjectsWithManyDropped.add(subject);
        }
        return kept;
    }

    private void compare(String subject, Fit fit, List<Baseline> baseline) {
        double tail = (1 - confidence.level()) / 2;
        for (int i = 0; i < baseline.size(); i++) {
            Baseline values = baseline.get(i);
            double observed = fit.statistics()[i];
            baselines.add(
                    subject,
                    Fit.STATISTICS.get(i),
                    observed,
                    values.quantile(0.5),
                    values.quantile(tail),
                    values.quantile(1 - tail),
                    values.p(observed),
                    values.count());
        }
    }

    void report(Consumer<String> warnings) {
        if (targets + others == 0) {
            warnings.accept("The table has no complete rows, so there is nothing to fit.");
        } else if (targets == 0 || others == 0) {
            warnings.accept((targets == 0 ? "No" : "Every")
                    + " row is target behavior, which is a value above the threshold of "
                    + BigDecimal.valueOf(settings.get(MatchingLaw.THRESHOLD))
                            .stripTrailingZeros()
                            .toPlainString() + " in column \""
                    + settings.get(MatchingLaw.BEHAVIOR) + "\". Change the threshold, or choose another column.");
        } else if (!subjectsWithManyDropped.isEmpty()) {
            warnings.accept(Counted.of(droppedBlocks, "block has", "blocks have") + " no finite ratio, and "
                    + (droppedBlocks == 1 ? "is" : "are") + " left out, which thins the fit for "
                    + Counted.listed("subject", subjectsWithManyDropped) + ". Larger blocks more often have both"
                    + " behaviors, and reinforcers for both.");
        }
        if (!hasFullFit) {
            notes.forEach((note, names) -> warnings.accept(Counted.listed("subject", names) + ": " + note));
        }
    }

    void write(Context context) {
        context.write(MatchingLaw.FITS, () -> fits);
        context.write(MatchingLaw.BLOCKS, () -> blocks);
        context.write(MatchingLaw.BASELINE, () -> baselines);
        context.draw(MatchingLaw.PLOT, () -> new MatchingLawPlot(subjects, confidence).draw(context::warn));
    }
}
