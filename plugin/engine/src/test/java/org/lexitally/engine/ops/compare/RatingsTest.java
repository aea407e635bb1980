package org.lexitally.engine.ops.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lexitally.engine.ops.compare.Tables.NA;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.assertRefused;
import static org.lexitally.engine.ops.compare.Tables.cells;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.rater;
import static org.lexitally.engine.ops.compare.Tables.scores;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.ratings.ValueStore;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.agreement.IccForm;
import org.lexitally.engine.ops.compare.differences.Differences;

/** The layouts of ratings, and what a run holds and computes. */
class RatingsTest {
    private static final Path OPEN_FILES = Path.of("/proc/self/fd");

    /** Enough to fill more than one block of the store. */
    private static final int TARGETS = 2200;

    private static final int VARIABLES = 1000;

    /** Rater 1 comes first and backwards, and scores the variable's number above rater 0. */
    private static Table large(Runnable atTheEnd) {
        var columns = new Columns(IntStream.range(0, VARIABLES + 2)
                .mapToObj(i -> Column.number("c" + i))
                .toList());
        record Made(int target, int rater) implements Row {
            @Override
            public String text(int column) {
                return String.valueOf(column == 0 ? target : rater);
            }

            @Override
            public double number(int column) {
                return target + rater * (column - 2);
            }

            @Override
            public String place() {
                return "";
            }
        }
        return new Table() {
            @Override
            public Columns columns() {
                return columns;
            }

            @Override
            public void read(Consumer<Row> action) {
                IntStream.range(0, TARGETS).forEach(target -> action.accept(new Made(TARGETS - 1 - target, 1)));
                IntStream.range(0, TARGETS).forEach(target -> action.accept(new Made(target, 0)));
                atTheEnd.run();
            }
        };
    }

    private static MemoryTable differences(Table table, Progress progress) {
        return Tables.differences(table, "0")
                .with(StatisticsSettings.TARGET, "c0")
                .with(StatisticsSettings.RATER, "c1")
                .with(progress)
                .execute()
                .table(Differences.TABLE);
    }

    private static long temporaryFiles() {
        assumeTrue(Files.isDirectory(OPEN_FILES), "The system does not list open files");
        try (Stream<Path> open = Files.list(OPEN_FILES)) {
            long count = 0;
            for (Path link : open.toList()) {
                count += Files.isSymbolicLink(link)
                                && Files.readSymbolicLink(link).toString().contains(".ratings")
                        ? 1
                        : 0;
            }
            return count;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Property(tries = 50, seed = "9")
    void theStoreGivesBackEachColumnWhereverItsBlocksEnd(
            @ForAll @IntRange(max = 200) int rows, @ForAll @IntRange(min = 1, max = 100) int blockRows) {
        try (var store = new ValueStore(3, blockRows)) {
            IntStream.range(0, rows).forEach(row -> store.add(new double[] {row, NA, -row}));

            assertNear(
                    store.column(2),
                    0,
                    IntStream.range(0, rows).mapToDouble(row -> -row).toArray());
            assertThat(DoubleStream.of(store.column(1))).hasSize(rows).allMatch(value -> value.isNaN());
        }
    }

    @Test
    void rowsThatWentToDiskPairUpInAnyOrder() {
        MemoryTable table = differences(large(() -> {}), Progress.NONE);

        assertNear(
                numbers(table, "Difference"),
                0,
                IntStream.range(0, VARIABLES).asDoubleStream().toArray());
        assertThat(DoubleStream.of(numbers(table, "r"))).allMatch(r -> r > 1 - 1e-12);
    }

    @Test
    void aFailureOrACancelLeavesNoFile() {
        Runnable stop = () -> {
            assertThat(temporaryFiles()).isOne();
            throw new CancellationException();
        };
        assertThat(temporaryFiles()).isZero();

        assertThatThrownBy(() -> differences(large(stop), Progress.NONE)).isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> differences(large(() -> {}), share -> stop.run()))
                .isInstanceOf(CancellationException.class);

        assertThat(temporaryFiles()).isZero();
    }

    @Test
    void anInterruptIsACancel() {
        Table scores = scores(rater(1, 2), rater(3, 7));
        try (var store = new ValueStore(1, 1)) {
            store.add(new double[1]);
            Thread.currentThread().interrupt();

            assertThatThrownBy(() -> Tables.agreement(scores)).isInstanceOf(CancellationException.class);
            assertThatThrownBy(() -> store.add(new double[1])).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void onlyTheTablesThatAreAskedForAreComputedAndWarnedOf() {
        Run.Result result = Tables.agreementOn(scores(rater(1, 2), rater(3, 7))).execute(Agreement.COEFFICIENTS);

        assertThat(result.table(Agreement.COEFFICIENTS).rows()).hasSize(1);
        assertThatThrownBy(() -> result.table(Agreement.PAIRS)).hasMessageContaining("did not make");
        assertThat(result.warnings()).as("Two targets are too few for r").isEmpty();
    }

    private static MemoryTable wideIcc(String target, String... raters) {
        var table = new MemoryTable(Columns.of(Column.text("id"), Column.integer("Target"), Column.number("Rating")))
                .add("a", 1, 3.0)
                .add("b", 2, 4.0)
                .add("c", 3, 5.0)
                .add("a", 4, NA);
        Run run = Tables.agreementOn(table)
                .with(Agreement.RATER_COLUMNS, List.of(raters))
                .with(Agreement.FORMS, Set.of(IccForm.ICC_2_1));
        return (target.isEmpty() ? run : run.with(StatisticsSettings.TARGET, target))
                .execute()
                .table(Agreement.COEFFICIENTS);
    }

    @Test
    void scoresCanHaveAColumnForEachRaterUnderAnyName() {
        assertNear(cells(wideIcc("", "Target", "Rating"), 0, "ICC", "Targets", "Dropped"), 1e-12, 1 / 3.0, 3, 1);
    }

    @Test
    void wrongRaterColumnsAreRefused() {
        assertRefused(StatisticsSettings.TARGET, () -> wideIcc("id", "Target", "Rating"))
                .contains("Row 4", "already has a row");
        assertRefused(Agreement.SCALE, () -> wideIcc("", "id", "Rating")).contains("does not hold numbers");
        assertRefused(Agreement.RATER_COLUMNS, () -> wideIcc("Target", "Target", "Rating"))
                .contains("names the target");
        assertRefused(Agreement.RATER_COLUMNS, () -> wideIcc("", "Target", "Ann"))
                .contains("no column \"Ann\"");
    }
}
