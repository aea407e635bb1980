package org.lexitally.engine.ops.study.matchinglaw;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;

/** Builds small tables of posts, fits them, and reads results by column name. */
final class Posts {
    static final Columns TYPED =
            Columns.of(Column.text("who"), Column.number("when"), Column.number("trust"), Column.integer("likes"));
    static final Columns TEXTS =
            Columns.of(Column.text("who"), Column.text("when"), Column.text("trust"), Column.text("likes"));

    private Posts() {}

    /** The three tables of a run. */
    record Fitted(MemoryTable fits, MemoryTable blocks, MemoryTable baseline) {}

    static Settings options(int blockSize, boolean keepsLastBlock, int permutations, long seed) {
        return Settings.DEFAULTS
                .with(MatchingLaw.SUBJECT, "who")
                .with(MatchingLaw.ORDER, "when")
                .with(MatchingLaw.BEHAVIOR, "trust")
                .with(MatchingLaw.REINFORCER, "likes")
                .with(MatchingLaw.BLOCK_SIZE, blockSize)
                .with(MatchingLaw.KEEP_LAST_BLOCK, keepsLastBlock)
                .with(MatchingLaw.PERMUTATIONS, permutations)
                .with(MatchingLaw.SEED, seed);
    }

    private static Run run(Table table, Settings options) {
        return Run.of(MatchingLaw.OPERATION).with(MatchingLaw.ROWS, table).with(options);
    }

    static Fitted fit(Table table, Settings options, Consumer<String> warnings) {
        Run.Result result = run(table, options).execute();
        result.warnings().forEach(warnings);
        return new Fitted(
                result.table(MatchingLaw.FITS), result.table(MatchingLaw.BLOCKS), result.table(MatchingLaw.BASELINE));
    }

    static Plot plot(Table table, int blockSize) {
        return run(table, options(blockSize, true, 9, 1))
                .execute(MatchingLaw.PLOT)
                .plot(MatchingLaw.PLOT);
    }

    static Fitted fit(Table table, int blockSize) {
        return fit(table, options(blockSize, true, 99, 1), warning -> {});
    }

    /** One subject's posts in order. {@code T4} is a target with four likes, and {@code o0} another post with none. */
    static MemoryTable of(String posts) {
        var table = new MemoryTable(TYPED);
        Stream.of(posts.split(" +"))
                .forEach(post -> table.add(
                        "Ann", table.rows().size(), post.startsWith("T") ? 1 : 0, Double.valueOf(post.substring(1))));
        return table;
    }

    /** Ann's 95 posts, the newest first. */
    static MemoryTable sample() {
        var table = new MemoryTable(TYPED);
        for (int i = 95; i >= 1; i--) {
            table.add("Ann", i, (i * i + i / 7) % 5 < 2 ? 1 : 0, i * 37 % 23);
        }
        return table;
    }

    static double[] numbers(MemoryTable table, int row, String... columns) {
        return Stream.of(columns)
                .mapToDouble(name ->
                        table.rows().get(row).number(table.columns().names().indexOf(name)))
                .toArray();
    }

    static List<String> texts(MemoryTable table, String column) {
        return table.rows().stream()
                .map(row -> row.text(table.columns().names().indexOf(column)))
                .toList();
    }

    /** Every cell of every table. */
    static List<List<String>> all(Fitted result) {
        return Stream.of(result.fits(), result.blocks(), result.baseline())
                .flatMap(table -> table.columns().names().stream().map(name -> texts(table, name)))
                .toList();
    }
}
