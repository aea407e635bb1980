package org.lexitally.engine.ops.study.matchinglaw;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.order.SortColumn;

/** Cuts and fits each subject's events, and fills the result's tables. */
final class FitTables {
    /**
     * One row for each subject. {@code p} is against a sensitivity of 0, and the baselines are medians. The robust
     * limits allow for blocks that resemble their neighbors in time.
     */
    static final TableLayout<FitRow> FITS = new TableLayout<FitRow>()
            .text("Subject", FitRow::subject)
            .number("Sensitivity", row -> row.fit.line.slope())
            .number("Sensitivity Lower", row -> row.plain.slopeLower)
            .number("Sensitivity Upper", row -> row.plain.slopeUpper)
            .number("Log2 Bias", row -> row.fit.line.at(0))
            .number("Log2 Bias Lower", row -> row.plain.biasLower)
            .number("Log2 Bias Upper", row -> row.plain.biasUpper)
            .number("Bias", row -> Math.pow(2, row.fit.line.at(0)))
            .number("Bias Lower", row -> Math.pow(2, row.plain.biasLower))
            .number("Bias Upper", row -> Math.pow(2, row.plain.biasUpper))
            .number("R2", row -> row.fit.line.r2())
            .number("p", row -> row.fit.line.slopeP(0))
            .number("p Sensitivity = 1", row -> row.fit.line.slopeP(1))
            .number("p Bias = 1", row -> row.fit.line.interceptP())
            .number("F Matching", row -> row.fit.line.identityF())
            .number("p Matching", row -> row.fit.line.identityP())
            .number("Baseline Sensitivity", row -> row.medians[0])
            .number("Baseline Log2 Bias", row -> row.medians[1])
            .number("Baseline R2", row -> row.medians[2])
            .number("Reinforcers per Target", row -> row.fit.perTarget)
            .number("Reinforcers per Other", row -> row.fit.perOther)
            .number("Ratio per Row", row -> row.fit.ratioPerRow())
            .integer("Rows", FitRow::rows)
            .integer("Blocks", row -> row.fit.line.count())
            .integer("Dropped", FitRow::dropped)
            .number("Sensitivity Robust Lower", row -> row.robust.slopeLower)
            .number("Sensitivity Robust Upper", row -> row.robust.slopeUpper)
            .number("Bias Robust Lower", row -> Math.pow(2, row.robust.biasLower))
            .number("Bias Robust Upper", row -> Math.pow(2, row.robust.biasUpper))
            .text("Note", row -> row.note.isEmpty() ? null : row.note);

    /** One row for each subject and block. {@code Left Out} says why, and is missing for a block in the fit. */
    static final TableLayout<BlockRow> BLOCKS = new TableLayout<BlockRow>()
            .text("Subject", BlockRow::subject)
            .integer("Block", BlockRow::number)
            .text("From", BlockRow::from)
            .text("To", BlockRow::to)
            .integer("Target Rows", row -> row.block.targets)
            .integer("Other Rows", row -> row.block.others())
            .number("Target Reinforcers", row -> row.block.targetReinforcers())
            .number("Other Reinforcers", row -> row.block.otherReinforcers())
            .number("Log2 Behavior Ratio", row -> row.block.behaviorRatio)
            .number("Log2 Reinforcer Ratio", row -> row.block.reinforcerRatio())
            .text("Left Out", row -> row.isKept ? row.block.whyLeftOut() : "Shorter than the other blocks.");

    /** One row for each subject and statistic. The limits hold the middle share of the permutations. */
    static final TableLayout<BaselineRow> BASELINES = new TableLayout<BaselineRow>()
            .text("Subject", BaselineRow::subject)
            .text("Statistic", BaselineRow::statistic)
            .number("Observed", BaselineRow::observed)
            .number("Baseline", row -> row.baseline.quantile(0.5))
            .number("Lower", row -> row.baseline.quantile(row.tail))
            .number("Upper", row -> row.baseline.quantile(1 - row.tail))
            .number("p", row -> row.baseline.p(row.observed))
            .integer("Permutations", row -> row.baseline.count());

    @SuppressWarnings("ArrayRecordComponent")
    record FitRow(
            String subject,
            Fit fit,
            Limits plain,
            Limits robust,
            double[] medians,
            int rows,
            int dropped,
            String note) {}

    /** Confidence limits. Those of the bias are logarithms. */
    record Limits(double slopeLower, double slopeUpper, double biasLower, double biasUpper) {
        static Limits around(Regression line, double ofSlope, double ofBias) {
            return new Limits(line.slope() - ofSlope, line.slope() + ofSlope, line.at(0) - ofBias, line.at(0) + ofBias);
        }
    }

    record BlockRow(String subject, int number, String from, String to, Block block, boolean isKept) {}

    record BaselineRow(String subject, String statistic, double observed, Baseline baseline, double tail) {}

    private final Settings settings;
    private final Confidence confidence;
    private final SortColumn order;
    private final MemoryTable fits = new MemoryTable(FITS.columns());
    private final MemoryTable blocks = new MemoryTable(BLOCKS.columns());
    private final MemoryTable baselines = new MemoryTable(BASELINES.columns());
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
        Regression line = fit.line;
        double slopeMargin = line.slopeMargin(confidence);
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
        var plain = Limits.around(line, slopeMargin, biasMargin);
        var robust = Limits.around(line, robustSlope, robustBias);
        int dropped = blocks.rows().size() - blocksBefore - line.count();
        var row = new FitRow(subject, fit, plain, robust, medians, events.size(), dropped, String.join(" ", remarks));
        fits.add(FITS.cells(row));
        if (settings.get(MatchingLaw.PERMUTATIONS) > 0) {
            compare(subject, fit, baseline);
        }
        hasFullFit |= note == null;
        if (note != null) {
            notes.computeIfAbsent(note, key -> new ArrayList<>()).add(subject);
        }
        subjects.add(new MatchingLawPlot.Subject(subject, fit, baseline.get(0), dropped));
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
            String from = order.format(rows.get(0).place());
            String to = order.format(rows.get(rows.size() - 1).place());
            blocks.add(BLOCKS.cells(new BlockRow(subject, start / size + 1, from, to, block, isKept)));
            targets += block.targets;
            others += block.others();
            if (isKept) {
                kept.add(block);
                String reason = block.whyLeftOut();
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
            var row = new BaselineRow(subject, Fit.STATISTICS.get(i), fit.statistics()[i], baseline.get(i), tail);
            baselines.add(BASELINES.cells(row));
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
        context.draw(MatchingLaw.PLOT, () -> new MatchingLawPlot(subjects, confidence).draw());
        context.print(Plot.PAGE, () -> new MatchingLawPlot(subjects, confidence).page());
    }
}
