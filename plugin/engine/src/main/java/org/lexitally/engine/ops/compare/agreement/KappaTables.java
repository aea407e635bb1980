package org.lexitally.engine.ops.compare.agreement;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.ratings.Caveat;
import org.lexitally.engine.internal.ratings.Caveats;
import org.lexitally.engine.internal.ratings.Pairing;
import org.lexitally.engine.internal.ratings.RaterValues;
import org.lexitally.engine.ops.compare.agreement.Kappas.Part;

/** Fills the tables that are wanted of {@link Kappas} for one variable. */
final class KappaTables {
    private final Kappas.Result result;
    private final Confidence confidence;
    private final Caveats caveats;
    private final Pairing pairing;
    private final String variable;
    private final Levels.Order order;
    private final int levels;

    /** Each row's rating as its place in the order, or NaN. */
    private final double[] byRow;

    KappaTables(
            Kappas.Result result,
            Confidence confidence,
            Caveats caveats,
            Pairing pairing,
            String variable,
            Levels.Order order,
            double[] byRow) {
        this.result = result;
        this.confidence = confidence;
        this.caveats = caveats;
        this.pairing = pairing;
        this.variable = variable;
        this.order = order;
        this.byRow = byRow;
        levels = order.names().size();
    }

    private void fill(Part part, Consumer<MemoryTable> filler) {
        Optional.ofNullable(result.tables().get(part)).ifPresent(filler);
    }

    /** Adds what needs no pairs of raters. */
    void addOverall(boolean isCrowd) {
        fill(Part.COUNTS, this::addCounts);
        if (!result.hasAny(Part.KAPPA, Part.EACH_RATING)) {
            return;
        }
        Cancel.check();
        Votes votes = Votes.of(pairing, byRow, levels, -1);
        fill(Part.KAPPA, table -> addCoefficients(table, votes, isCrowd));
        fill(Part.EACH_RATING, table -> {
            double[] counts = votes.paired().counts();
            double[] alphas = votes.paired().alphaOfEach();
            for (int level = 0; level < levels; level++) {
                String strength = KappaStatistic.ALPHA_NOMINAL.strength(alphas[level]);
                table.add(variable, order.names().get(level), (int) counts[level], alphas[level], strength);
            }
        });
    }

    private void addCoefficients(MemoryTable table, Votes votes, boolean isCrowd) {
        Votes paired = votes.paired();
        Votes complete = votes.complete();
        BiConsumer<KappaStatistic, Coefficient> add = (statistic, coefficient) -> {
            Cancel.check();
            add(
                    table,
                    statistic,
                    List.of(),
                    coefficient,
                    statistic == result.alpha() && isCrowd ? List.of(Caveat.CROWD) : List.of());
        };
        if (pairing.raters.names().size() > 2) {
            add.accept(KappaStatistic.PERCENTAGE, complete.unanimity(confidence));
            add.accept(KappaStatistic.PAIRWISE, paired.pairwise(confidence));
        }
        boolean uneven = complete.targets() < votes.targets() || !complete.isEven();
        add(
                table,
                KappaStatistic.FLEISS,
                List.of(),
                complete.fleiss(confidence),
                !uneven ? List.of() : List.of(complete.isEven() ? Caveat.UNEVEN : Caveat.OWN_RATERS));
        if (uneven) {
            add.accept(KappaStatistic.FLEISS_ALL, votes.fleiss(confidence));
        }
        add.accept(KappaStatistic.ALPHA_NOMINAL, paired.alpha(Distance.NOMINAL, confidence));
        if (result.ordinal()) {
            add.accept(KappaStatistic.ALPHA_ORDINAL, alpha(paired));
            if (order.numbers().length > 0) {
                add.accept(KappaStatistic.ALPHA_INTERVAL, paired.alpha(Distance.squared(order.numbers()), confidence));
            }
        }
    }

    /** The alpha of the chosen scale. */
    private Coefficient alpha(Votes paired) {
        return paired.alpha(result.ordinal() ? Distance.ordinal(paired.counts()) : Distance.NOMINAL, confidence);
    }

    private void addCounts(MemoryTable table) {
        List<String> raters = pairing.raters.names();
        int[][] counts = new int[raters.size()][levels];
        for (int row = 0; row < byRow.length; row++) {
            if (!Double.isNaN(byRow[row])) {
                counts[pairing.raterOfRow[row]][(int) byRow[row]]++;
            }
        }
        for (int rater = 0; rater < raters.size(); rater++) {
            int all = IntStream.of(counts[rater]).sum();
            for (int level = 0; level < levels; level++) {
                int count = counts[rater][level];
                if (count > 0) {
                    table.add(variable, raters.get(rater), order.names().get(level), count, 100.0 * count / all);
                }
            }
        }
    }

    /** Adds what has rows for each pair of raters, or for each rater's absence. */
    void addByRater(List<RaterValues> raters) {
        if (result.hasAny(Part.KAPPA, Part.CROSSTAB)) {
            int[] counts = new int[levels * levels];
            for (List<RaterValues> pair : RaterValues.pairs(raters)) {
                Cancel.check();
                addPair(
                        pair.stream().map(RaterValues::rater).toList(),
                        new CrossTable(pair.get(0).values(), pair.get(1).values(), levels, counts));
            }
        }
        if (result.ordinal()) {
            fill(Part.SPEARMAN, table -> Robustness.addSpearman(table, variable, raters, confidence, caveats));
        }
        fill(Part.LEFT_OUT, table -> addLeftOut(table));
    }

    private void addPair(List<String> pair, CrossTable crossed) {
        fill(
                Part.CROSSTAB,
                table -> crossed.cells.forEach(cell -> table.add(
                        variable,
                        pair.get(0),
                        pair.get(1),
                        order.names().get(cell.a()),
                        order.names().get(cell.b()),
                        cell.targets())));
        fill(Part.KAPPA, table -> {
            List<Caveat> disjoint = crossed.isDisjoint() ? List.of(Caveat.DISJOINT) : List.of();
            add(table, KappaStatistic.PERCENTAGE, pair, crossed.percentage(confidence), disjoint);
            add(table, KappaStatistic.COHEN, pair, crossed.kappa(Distance.NOMINAL, confidence), disjoint);
            if (result.ordinal()) {
                add(table, KappaStatistic.COHEN_LINEAR, pair, crossed.kappa(Distance.LINEAR, confidence), disjoint);
                add(
                        table,
                        KappaStatistic.COHEN_QUADRATIC,
                        pair,
                        crossed.kappa(Distance.QUADRATIC, confidence),
                        disjoint);
            }
        });
    }

    /** @param pair none for all raters */
    private void add(
            MemoryTable table,
            KappaStatistic statistic,
            List<String> pair,
            Coefficient coefficient,
            List<Caveat> known) {
        if (statistic != KappaStatistic.PERCENTAGE && statistic != KappaStatistic.PAIRWISE) {
            caveats.result(coefficient.value());
        }
        String note = Stream.concat(caveat(coefficient).stream(), known.stream())
                .map(caveat -> caveats.note(variable, caveat, pair))
                .collect(Collectors.joining(" "));
        table.add(
                variable,
                statistic.label(),
                pair.isEmpty() ? null : pair.get(0),
                pair.isEmpty() ? null : pair.get(1),
                coefficient.value(),
                coefficient.lower(),
                coefficient.upper(),
                coefficient.targets(),
                pairing.targets() - coefficient.targets(),
                statistic.strength(coefficient.value()),
                note.isEmpty() ? null : note);
    }

    private Optional<Caveat> caveat(Coefficient coefficient) {
        if (Double.isNaN(coefficient.lower())) {
            return Optional.of(
                    coefficient.targets() < Coefficient.FEWEST_TARGETS ? Caveat.TOO_FEW_RATED : Caveat.ONE_RATING);
        }
        return Optional.empty();
    }

    private void addLeftOut(MemoryTable table) {
        List<String> raters = pairing.raters.names();
        KappaStatistic statistic = result.alpha();
        double withAll = alpha(Votes.of(pairing, byRow, levels, -1).paired()).value();
        for (int rater = 0; rater < raters.size(); rater++) {
            Cancel.check();
            Coefficient alpha = alpha(Votes.of(pairing, byRow, levels, rater).paired());
            table.add(
                    variable,
                    statistic.label(),
                    raters.get(rater),
                    alpha.value(),
                    alpha.lower(),
                    alpha.upper(),
                    alpha.value() - withAll,
                    alpha.targets(),
                    statistic.strength(alpha.value()),
                    caveat(alpha).map(caveat -> caveat.note(List.of())).orElse(null));
        }
    }
}
