package org.lexitally.spark;

import static org.apache.spark.sql.functions.broadcast;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.explode;
import static org.apache.spark.sql.functions.lower;
import static org.apache.spark.sql.functions.split;
import static org.apache.spark.sql.functions.sum;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.TextSettings;

/**
 * The Spark side of the benchmark {@code spark}, from Parquet to Parquet on one executor with one core. Its arguments are
 * a dictionary, a CSV file of plain words and their categories, and CSV files of texts. For each of those it prints the
 * processor seconds of scoring, of counting the plain words, and of the same by a join, and then the join's share of the count.
 */
public final class Throughput {
    private static final String OUT = "out.parquet";

    private Throughput() {}

    public static void main(String[] args) {
        try (SparkSession spark = SparkSession.builder()
                .master(LoopbackCluster.MASTER)
                .config("spark.jars", Command.JAR.toString())
                .config("spark.sql.shuffle.partitions", 1)
                .getOrCreate()) {
            CategoryTransformer scorer = scorer(args[0]);
            CategoryTransformer counter = scorer(args[1]).with(ScoringSettings.UNIT, Unit.COUNT);
            Dataset<Row> words = csv(spark, args[1])
                    .groupBy("Entry")
                    .pivot("Category")
                    .count()
                    .na()
                    .fill(0)
                    .cache();
            List<String> categories = Stream.of(words.columns()).skip(1).toList();
            String[] counted =
                    Stream.concat(Stream.of("WC"), categories.stream()).toArray(String[]::new);
            for (String file : List.of(args).subList(2, args.length)) {
                csv(spark, file).write().mode("overwrite").parquet("texts.parquet");
                Dataset<Row> texts = spark.read().parquet("texts.parquet");
                double scoring = seconds(3, () -> scorer.transform(texts));
                double counting = seconds(2, () -> counter.transform(texts).select("id", counted));
                double matches = matches(spark, categories);
                seconds(1, () -> joined(texts.where("id % 10 = 0"), words, categories));
                double joining = seconds(1, () -> joined(texts, words, categories));
                System.out.printf(
                        Locale.ROOT, "%f %f %f %f%n", scoring, counting, joining, matches(spark, categories) / matches);
            }
        }
    }

    private static CategoryTransformer scorer(String dictionary) {
        return new CategoryTransformer().with(DictionaryTable.INPUT, dictionary).with(TextSettings.TEXT_COLUMN, "text");
    }

    private static Dataset<Row> csv(SparkSession spark, String file) {
        Dataset<Row> table =
                spark.read().option("header", true).option("escape", "\"").csv(file);
        return List.of(table.columns()).contains("id")
                ? table.withColumn("id", col("id").cast("int"))
                : table;
    }

    /** The dictionary is broadcast, with a column for each category, so that the words need one join and one sum. */
    private static Dataset<Row> joined(Dataset<Row> texts, Dataset<Row> words, List<String> categories) {
        Column word = explode(split(lower(col("text")), "[^\\p{L}\\p{N}'’]+")).as("Entry");
        return texts.select(col("id"), word)
                .where("Entry != ''")
                .join(broadcast(words), "Entry", "left")
                .groupBy("id")
                .agg(
                        count("*").as("WC"),
                        categories.stream().map(name -> sum(name).as(name)).toArray(Column[]::new));
    }

    private static double matches(SparkSession spark, List<String> categories) {
        Row sums = spark.read()
                .parquet(OUT)
                .groupBy()
                .sum(categories.toArray(String[]::new))
                .head();
        double all = 0;
        for (int i = 0; i < sums.size(); i++) {
            all += ((Number) sums.get(i)).doubleValue();
        }
        return all;
    }

    /** Of the last run, for the driver and the executor together. Each run broadcasts and compiles its dictionary anew. */
    private static double seconds(int runs, Supplier<Dataset<Row>> result) {
        double start = 0;
        for (int run = 0; run < runs; run++) {
            start = processorSeconds();
            result.get().write().mode("overwrite").parquet(OUT);
        }
        return processorSeconds() - start;
    }

    private static double processorSeconds() {
        return Stream.of(
                        ProcessHandle.current(),
                        LoopbackCluster.EXECUTORS.get(0).toHandle())
                .mapToDouble(process ->
                        process.info().totalCpuDuration().orElseThrow().toNanos() / 1e9)
                .sum();
    }
}
