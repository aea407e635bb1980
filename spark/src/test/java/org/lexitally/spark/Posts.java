package org.lexitally.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvOutput;
import org.lexitally.engine.internal.csv.CsvTable;

/** Seeded, messy posts, from the sentences of the demo's model-written sample. */
final class Posts {
    static final int ROWS = 1200;
    static final String DICTIONARY = "en,nl,pt=builtin:lexitally";

    private Posts() {}

    /** Writes posts.csv. The sample's Romanian has no dictionary in these tests. */
    static void write(Path folder) throws IOException {
        List<String[]> sentences = new ArrayList<>();
        csv(Command.ROOT.resolve("cli/src/main/resources/org/lexitally/cli/sample.csv"))
                .read(row -> {
                    for (String sentence : row.trimmed(3).split("(?<=\\.) ")) {
                        sentences.add(new String[] {row.trimmed(1), sentence});
                    }
                });
        var random = new Random(1);
        var posts = new MemoryTable(Columns.of(
                Column.integer("id"),
                Column.text("language"),
                Column.text("title"),
                Column.text("body"),
                Column.text("author"),
                Column.integer("wave")));
        for (int id = 0; id < ROWS; id++) {
            String[] post = sentences.get(random.nextInt(sentences.size()));
            int flaw = random.nextInt(40);
            String language =
                    flaw == 0 ? null : flaw == 1 ? "??" : flaw == 2 && post[0].equals("nl") ? "Dutch" : post[0];
            String body = flaw == 3 ? null : flaw == 4 ? "..." : flaw == 5 ? "Not bad 😀 #NoWar,\n\"café\"" : post[1];
            String author = flaw == 6 ? null : (flaw < 30 ? "writer " : "Writer ") + random.nextInt(15);
            posts.add(
                    id,
                    language,
                    post[1].substring(0, post[1].length() / 2).strip(),
                    body,
                    author,
                    flaw == 7 ? null : id % 3);
        }
        try (OutputStream out = Files.newOutputStream(folder.resolve("posts.csv"))) {
            var csv = new CsvOutput(out);
            csv.table(posts);
            csv.flush();
        }
    }

    static CsvTable csv(Path file) {
        var text = new TextFile(file.toString(), () -> Files.newInputStream(file), StandardCharsets.UTF_8);
        return CsvTable.open(text, columns -> true, CsvTable.ShortRows.ARE_REFUSED, warning -> {});
    }

    /** A CSV file as Spark reads it, in its order and in so many partitions. */
    static Dataset<Row> frame(SparkSession spark, Path file, int partitions) {
        Dataset<Row> read = spark.read()
                .option("header", true)
                .option("multiLine", true)
                .option("escape", "\"")
                .option("inferSchema", true)
                .csv(file.toString());
        var context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        return spark.createDataFrame(context.parallelize(read.collectAsList(), partitions), read.schema());
    }

    /** Every name and every cell is that of the file. Numbers may differ by this share, or by as much near 0. */
    static void assertSame(Dataset<Row> frame, Path file, double tolerance) {
        CsvTable expected = csv(file);
        assertThat(frame.columns()).containsExactlyElementsOf(expected.columns().names());
        var rows = frame.collectAsList().iterator();
        expected.read(line -> {
            Row row = rows.next();
            for (int column = 0; column < row.size(); column++) {
                String cell = line.text(column);
                String place =
                        line.place() + ", " + expected.columns().get(column).name();
                if (row.get(column) instanceof Number number && cell != null) {
                    double value = Double.parseDouble(cell);
                    assertThat(Math.abs(number.doubleValue() - value))
                            .as(place)
                            .isLessThanOrEqualTo(tolerance * Math.max(1, Math.abs(value)));
                } else {
                    assertThat(row.get(column)).as(place).isEqualTo(cell);
                }
            }
        });
        assertThat(rows).isExhausted();
    }
}
