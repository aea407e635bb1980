package org.lexitally.engine.internal.ratings;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.math.Moments;

/**
 * The rows of a long table, paired up by target and rater. Memory holds the targets' names, a few numbers for each
 * row, and the one variable that is asked for. The other variables wait in a {@link ValueStore} until this is closed.
 */
public final class Ratings implements AutoCloseable {
    /** The Pearson table grows with the square of this, and more raters nearly always mean a wrong column. */
    public static final int MOST_RATERS = 100;

    /** The most raters for the statistics that need no pairs of raters, as in a crowdsourced study. */
    public static final int LARGEST_CROWD = 10_000;

    /** More raters than this, who each rate most of a few targets, suggest that the two columns are swapped. */
    private static final int MANY_RATERS = 20;

    /** With fewer targets whose value is not 0, raters may agree fully by chance, as in a rare category. */
    private static final int FEWEST_TARGETS = 5;

    public final Pairing pairing;
    private final ValueStore store;

    private Ratings(Pairing pairing, ValueStore store) {
        this.pairing = pairing;
        this.store = store;
    }

    /** Reads with a function that gives a row's number for each variable. */
    public static Ratings read(
            Table table,
            Pairing.Reader reader,
            int variables,
            Function<Row, double[]> values,
            Consumer<String> warnings) {
        var store = new ValueStore(variables);
        try {
            return new Ratings(reader.read(table, row -> store.add(values.apply(row)), warnings), store);
        } catch (RuntimeException | Error failure) {
            store.close();
            throw failure;
        }
    }

    /** Whether there are too many raters to compare each pair. */
    public boolean isCrowd() {
        return pairing.raters.names().size() > MOST_RATERS;
    }

    /** Warns of too many raters. {@code hasResults} is whether a table is wanted that needs no pairs of them. */
    public void reportCrowd(boolean hasResults, Consumer<String> warnings) {
        long raters = pairing.raters.names().size();
        if (raters > Math.max(MANY_RATERS, pairing.targets()) && pairing.rows.length > raters * pairing.targets() / 2) {
            warnings.accept("The table has " + Counted.of(raters, "rater") + " and only "
                    + Counted.of(pairing.targets(), "target") + ". Are target and rater swapped?");
        }
        if (isCrowd() && !hasResults) {
            warnings.accept(Caveat.CROWD.note());
        }
    }

    /** Whether the variable differs between targets, and never between the raters of one. */
    boolean describesTargets(int variable) {
        double[] byRow = byRow(variable);
        int shared = 0;
        for (int target = 0; target < pairing.targets(); target++) {
            DoubleSummaryStatistics values = IntStream.range(pairing.starts[target], pairing.starts[target + 1])
                    .mapToDouble(at -> byRow[pairing.rows[at]])
                    .filter(value -> !Double.isNaN(value))
                    .summaryStatistics();
            if (values.getMin() < values.getMax()) {
                return false;
            }
            shared += values.getCount() > 1 && values.getMax() != 0 ? 1 : 0;
        }
        return shared >= FEWEST_TARGETS && Moments.of(byRow).sd() > 0;
    }

    /** The variable's value in each row of the {@link #pairing}. */
    public double[] byRow(int variable) {
        Cancel.check();
        return store.column(variable);
    }

    public List<RaterValues> byRater(double[] byRow) {
        List<String> raters = pairing.raters.names();
        double[][] grid = new double[raters.size()][pairing.targets()];
        for (double[] values : grid) {
            Arrays.fill(values, Double.NaN);
        }
        for (int row = 0; row < byRow.length; row++) {
            grid[pairing.raterOfRow[row]][pairing.targetOfRow[row]] = byRow[row];
        }
        return IntStream.range(0, grid.length)
                .mapToObj(rater -> new RaterValues(raters.get(rater), grid[rater]))
                .toList();
    }

    @Override
    public void close() {
        store.close();
    }
}
