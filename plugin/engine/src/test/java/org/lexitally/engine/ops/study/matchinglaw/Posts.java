package org.lexitally.engine.ops.study.matchinglaw;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;

/** Builds small tables of posts, fits them, and reads results by column name. */
final class Posts {
    static final Columns TYPED =
            Columns.of(Column.text("who"), Column.number("when"), Column.number("trust"), Column.integer("likes"));
    static final Columns TEXTS =
            Columns.of(Column.text("who"), Column.text("when"), Column.text("trust"), Column.text("likes"));

    private Posts() {}

    static MatchingLaw.Options options(int blockSize, boolean keepsLastBlock, int permutations, long seed) {
        return new MatchingLaw.Options(
                "who", "when", "trust", "likes", 0, blockSize, keepsLastBlock, permutations, seed, 0.95);
    }

    static MatchingLaw.Result fit(Table table, MatchingLaw.Options options, Consumer<String> warnings) {
        return new MatchingLaw(table.columns(), options).run(table, warnings);
    }

    static MatchingLaw.Result fit(Table table, int blockSize) {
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
    static List<List<String>> all(MatchingLaw.Result result) {
        return Stream.of(result.fits(), result.blocks(), result.baseline())
                .flatMap(table -> table.columns().names().stream().map(name -> texts(table, name)))
                .toList();
    }
}
