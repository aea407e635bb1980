package org.lexitally.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lexitally.engine.text.TextSettings.LANGUAGE;
import static org.lexitally.engine.text.TextSettings.TEXT_COLUMN;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.ops.compare.standardize.Standardizer;
import org.lexitally.engine.ops.compare.standardize.StandardizerApply;
import org.lexitally.engine.ops.score.sentiment.SentimentMethod;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.TableSettings;
import org.lexitally.engine.scoring.TextLayout;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

/** The stages against the command line, on two executor processes of two cores each. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Timeout(600)
class StagesIT {
    private static final int PARTITIONS = 8;

    /** Adding up partitions rounds otherwise than adding row by row. */
    private static final double ROUNDING = 1e-12;

    @TempDir
    static Path folder;

    private static SparkSession spark;
    private static Dataset<Row> posts;
    private static Command scored;
    private static Command standardized;

    @BeforeAll
    static void start() throws Exception {
        spark = SparkSession.builder()
                .master(LoopbackCluster.MASTER)
                .config("spark.jars", Command.JAR.toString())
                .config("spark.executor.instances", 2)
                .config("spark.executor.cores", 2)
                .config("spark.sql.shuffle.partitions", 2)
                .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
                .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                .getOrCreate();
        Posts.write(folder);
        Files.writeString(
                folder.resolve("small.csv"),
                "Category,Entry,Weight\nvalence,laugh*,2\nvalence,bad,-1.5\nvalence,tired,-1\n");
        scored = lexitally("score --dictionary " + Posts.DICTIONARY + " --text-column body posts.csv --out scores.csv");
        standardized = lexitally("standardize --group language --table-out norms.csv scores.csv --out z.csv");
        posts = Posts.frame(spark, folder.resolve("posts.csv"), PARTITIONS);
        // The driver counts as one.
        while (spark.sparkContext().statusTracker().getExecutorInfos().length < 3) {
            assertThat(LoopbackCluster.EXECUTORS).allMatch(Process::isAlive);
            Thread.sleep(50);
        }
    }

    @AfterAll
    static void stop() {
        spark.stop();
        LoopbackCluster.EXECUTORS.forEach(Process::destroyForcibly);
    }

    private static Command lexitally(String arguments) throws Exception {
        return Command.lexitally(folder, arguments);
    }

    private static String file(String name) {
        return folder.resolve(name).toString();
    }

    private static void assertSame(Dataset<Row> frame, String file) {
        Posts.assertSame(frame, folder.resolve(file), 0);
    }

    private static CategoryTransformer scorer() {
        return new CategoryTransformer()
                .with(DictionaryTable.INPUT, Posts.DICTIONARY)
                .with(TEXT_COLUMN, "body");
    }

    private static CategoryTransformer small() {
        return new CategoryTransformer()
                .with(DictionaryTable.INPUT, file("small.csv"))
                .with(TEXT_COLUMN, "body");
    }

    @Test
    void scoresAndWarningsAreTheCommandsHoweverOftenSparkComputesThem() {
        CategoryTransformer scorer = scorer();
        Dataset<Row> scores = scorer.transform(posts);
        assertThat(scores.schema()).isEqualTo(scorer.transformSchema(posts.schema()));
        scores.head();
        assertThatThrownBy(scorer::warnings).hasMessageContaining("0 of 8 partitions");
        scores.union(scores).coalesce(3).count();
        assertSame(scores, "scores.csv");
        assertThat(scorer.warnings()).hasSizeGreaterThan(4).isEqualTo(scored.warnings());
    }

    @Test
    void sentimentOfJoinedColumnsInDetectedLanguagesIsTheCommands() throws Exception {
        Command command = lexitally(
                "sentiment --dictionary " + Posts.DICTIONARY + " --text-column title --text-column body"
                        + " --text-layout joined --language auto --min-words 9 --modal-factor 0.3 posts.csv --out joined.csv");
        SentimentTransformer scorer = new SentimentTransformer()
                .with(DictionaryTable.INPUT, Posts.DICTIONARY)
                .with(TEXT_COLUMN, "title")
                .with(TableSettings.MORE_TEXT_COLUMNS, List.of("body"))
                .with(TableSettings.LAYOUT, TextLayout.JOINED)
                .with(LANGUAGE, "auto")
                .with(TableSettings.MIN_WORDS, 9)
                .with(SentimentScorer.MODAL_FACTOR, 0.3);
        assertSame(scorer.transform(posts), "joined.csv");
        assertThat(scorer.warnings()).isNotEmpty().isEqualTo(command.warnings());
    }

    /** The authors are spelled in two cases, and the weights of 0.3 do not add up alike in every order. */
    @Test
    void pooledScoresAreTheCommands() throws Exception {
        Command command =
                lexitally("sentiment --dictionary " + Posts.DICTIONARY + " --text-column body --by wave,author"
                        + " --language auto --modal-factor 0.3 --negated-positive -0.3 posts.csv --out pooled.csv");
        SentimentTransformer scorer = new SentimentTransformer()
                .with(DictionaryTable.INPUT, Posts.DICTIONARY)
                .with(TEXT_COLUMN, "body")
                .with(TableSettings.BY, List.of("wave", "author"))
                .with(LANGUAGE, "auto")
                .with(SentimentScorer.MODAL_FACTOR, 0.3)
                .with(SentimentScorer.NEGATED_POSITIVE, -0.3);
        Dataset<Row> expected = Posts.frame(spark, folder.resolve("pooled.csv"), 1);
        assertThat(scorer.transform(posts).collectAsList())
                .hasSizeGreaterThan(40)
                .containsExactlyInAnyOrderElementsOf(expected.collectAsList());
        assertThat(scorer.warnings()).hasSizeGreaterThan(2).isEqualTo(command.warnings());
    }

    @Test
    void namesAreTakenAsTheyAreAndEmptyPartitionsCountForNothing() {
        Dataset<Row> odd = spark.sql(
                        "SELECT * FROM VALUES (1, 'She laughs, laughs', 'en'), (2, null, 'en'), (3, 'bad', 'en')"
                                + " AS t(id, `post.text`, `it``s in`)")
                .repartition(9);
        CategoryTransformer scorer = small().with(TEXT_COLUMN, "post.text")
                .with(TextSettings.LANGUAGE_COLUMN, "it`s in")
                .with(ScoringSettings.UNIT, Unit.COUNT)
                .with(ScoringSettings.PREFIX, "a.`");
        assertThat(scorer.transform(odd)
                        .selectExpr("id", "`a.``WC`", "`a.``valence`")
                        .collectAsList())
                .containsExactlyInAnyOrder(
                        RowFactory.create(1, 3, 4.0), RowFactory.create(2, null, null), RowFactory.create(3, 1, -1.5));
        assertThat(scorer.warnings()).contains("1 row has no text, so all scores are missing.");
        assertThat(scorer.with(TableSettings.BY, List.of("it`s in"))
                        .transform(odd)
                        .selectExpr("Texts", "`a.``valence`")
                        .collectAsList())
                .containsExactly(RowFactory.create(2, 2.5));
    }

    @Test
    void vaderWithADictionaryFromADataFrameIsTheCommands() throws Exception {
        Command command = lexitally(
                "sentiment --dictionary small.csv --method vader --text-column body posts.csv --out vader.csv");
        SentimentTransformer scorer = new SentimentTransformer()
                .with(DictionaryTable.INPUT, Posts.frame(spark, folder.resolve("small.csv"), 2))
                .with(TEXT_COLUMN, "body")
                .with(SentimentScorer.METHOD, SentimentMethod.VADER);
        assertSame(scorer.transform(posts), "vader.csv");
        assertThat(scorer.warnings()).isNotEmpty().isEqualTo(command.warnings());
    }

    @Test
    void standardizerTablesGoBothWaysBetweenSparkAndTheCommand() throws Exception {
        Dataset<Row> scores = scorer().transform(posts).cache();
        var estimator = new StandardizerEstimator().with(Standardizer.GROUP, "language");
        StandardizerModel fitted = estimator.fit(scores);
        Dataset<Row> z = fitted.transform(scores);
        Posts.assertSame(z, folder.resolve("z.csv"), ROUNDING);
        List<String> warnings = new ArrayList<>(estimator.warnings());
        warnings.addAll(fitted.warnings());
        assertThat(warnings).isNotEmpty().isEqualTo(standardized.warnings());
        assertThat(fitted.table().where("Variable = 'WC'").select("Group").collectAsList())
                .hasSize((int) scores.where("language != 'Dutch'")
                                .select("language")
                                .distinct()
                                .count()
                        + 1);

        fitted.writeTable(file("spark-norms.csv"));
        lexitally("standardize --apply spark-norms.csv scores.csv --out applied.csv");
        assertSame(z, "applied.csv");
        StandardizerModel imported = new StandardizerModel().with(StandardizerApply.TABLE, file("norms.csv"));
        assertSame(imported.transform(scores), "z.csv");
        assertThatThrownBy(() -> fitted.transform(z)).hasMessageContaining("is standardized already");
    }

    @Test
    void scoresWithNoMetadataAreKnownByTheirNamesAsInTheCommand() {
        Dataset<Row> scores = Posts.frame(spark, folder.resolve("scores.csv"), 1);
        assertSame(new StandardizerEstimator().fit(scores).table(), "norms.csv");
    }

    @Test
    void aSavedPipelineHoldsItsTables() throws Exception {
        Path words = Files.copy(folder.resolve("small.csv"), folder.resolve("gone.csv"));
        Path stops = Files.writeString(folder.resolve("stops.txt"), "the\nmy\n");
        lexitally(
                "score --dictionary gone.csv --stop-words stops.txt --text-column body --prefix p_ posts.csv --out p.csv");
        lexitally("standardize --grand-mean --center p.csv --out centered.csv");
        var pipeline = new Pipeline().setStages(new PipelineStage[] {
            small().with(DictionaryTable.INPUT, words.toString())
                    .with(StopWords.INPUT, stops.toString())
                    .with(ScoringSettings.PREFIX, "p_"),
            new StandardizerEstimator()
                    .with(Standardizer.SCOPE, Standardizer.Scope.GRAND_MEAN)
                    .with(Standardizer.METHOD, Standardizer.Method.CENTER)
        });
        Files.delete(words);
        Files.delete(stops);
        pipeline.copy(new ParamMap()).save(file("pipeline"));
        Pipeline.load(file("pipeline")).fit(posts).save(file("model"));
        Posts.assertSame(PipelineModel.load(file("model")).transform(posts), folder.resolve("centered.csv"), ROUNDING);
    }

    @Test
    void otherColumnsPassUntouchedAndAnEmptyFrameStaysEmpty() {
        Dataset<Row> typed = posts.where("id < 20")
                .selectExpr(
                        "body",
                        "array(id, null) a",
                        "named_struct('x', title) `s.t`",
                        "cast(id / 7 as decimal(30, 9)) d",
                        "if(id % 2 = 0, date '1582-10-04', null) day",
                        "cast(id as byte) b",
                        "id > 3 yes",
                        "null nothing");
        assertThat(small().transform(typed)
                        .selectExpr("body", "a", "`s.t`", "d", "day", "b", "yes", "nothing")
                        .collectAsList())
                .isEqualTo(typed.collectAsList());
        CategoryTransformer scorer = small();
        assertThat(scorer.transform(posts.limit(0)).count()).isZero();
        assertThat(scorer.warnings()).isEmpty();
        assertThat(scorer.with(TableSettings.BY, List.of("wave"))
                        .transform(posts.limit(0))
                        .count())
                .isZero();
    }

    @Test
    void whatCouldDifferFromTheCommandIsRefused() {
        assertRefused(
                small().with(TableSettings.MORE_TEXT_COLUMNS, List.of("title"))
                        .with(TableSettings.LAYOUT, TextLayout.ROWS),
                "needs row numbers",
                "textLayout");
        assertRefused(
                new CategoryTransformer().with(DictionaryTable.INPUT, file("small.csv")),
                "such as \"body\"",
                "textColumn");
        assertThatThrownBy(() -> new SentimentTransformer()
                        .with(DictionaryTable.INPUT, file("small.csv"))
                        .with(TEXT_COLUMN, "body")
                        .transform(posts.drop("language")))
                .hasMessageEndingWith("Say which language the texts are in. (See language.)");
        assertRefused(
                new StandardizerEstimator(), "Name the variables", "columns", posts.withColumn("x", functions.lit(1)));
    }

    @Test
    void slipsGetAMessageThatNamesTheParam() {
        assertRefused(small().with(TEXT_COLUMN, "bodi"), "Did you mean", "textColumn");
        assertRefused(small().with(TEXT_COLUMN, "id"), "does not hold strings", "textColumn");
        assertRefused((PipelineStage) small().set("unit", "precent"), "Did you mean \"percent\"", "unit");
        assertRefused(new CategoryTransformer().with(TEXT_COLUMN, "body"), "is missing", "dictionary");
        assertRefused(small(), "\"wc\" and \"WC\"", "prefix", posts.withColumn("wc", functions.lit(1)));
        assertThatThrownBy(() -> small().transform(posts.crossJoin(posts.select("body"))))
                .hasMessage("The DataFrame has two columns called \"body\". Rename or drop one.");
        assertThatThrownBy(() -> small().with(DictionaryTable.INPUT, file("absent.dic")))
                .isInstanceOf(StageException.class)
                .hasMessageContaining("absent.dic");
    }

    private static void assertRefused(PipelineStage stage, String problem, String param) {
        assertRefused(stage, problem, param, posts);
    }

    private static void assertRefused(PipelineStage stage, String problem, String param, Dataset<Row> frame) {
        assertThatThrownBy(() -> stage.transformSchema(frame.schema()))
                .isInstanceOf(StageException.class)
                .hasMessageContaining(problem)
                .hasMessageEndingWith("(See " + param + ".)");
    }

    @Test
    void sparkSubmitGoesFromParquetToParquetAndLogsEachWarningOnce() throws Exception {
        posts.write().parquet(file("posts.parquet"));
        Command submitted = Command.submit(
                        folder,
                        "score --dictionary " + Posts.DICTIONARY + " --text-column body posts.parquet out.parquet")
                .succeeded();
        Dataset<Row> scores = spark.read().parquet(file("out.parquet"));
        assertSame(scores.orderBy("id"), "scores.csv");
        assertThat(scores.schema().apply("WC").metadata().getString("lexitally.text"))
                .isEqualTo("body");
        assertThat(submitted.warnings()).isEqualTo(scored.warnings());
    }

    /** The script checks itself, and saves a pipeline that Java must be able to load. */
    @Test
    void pySparkScoresSavesAndLoads() throws Exception {
        String variable = "LEXITALLY_PYSPARK" + spark.version().charAt(0);
        String python = System.getenv(variable);
        assumeTrue(python != null, variable + " names no Python with PySpark.");
        posts.write().parquet(file("python.parquet"));
        ProcessBuilder script = Command.of(
                python,
                Command.ROOT.resolve("spark/src/test/python/stages.py"),
                Command.JAR,
                LoopbackCluster.MASTER,
                Command.TEST_CLASSES);
        Command.run(script.directory(folder.toFile())).succeeded();
        assertSame(spark.read().parquet(file("python-scores.parquet")).orderBy("id"), "scores.csv");
        Posts.assertSame(PipelineModel.load(file("python-model")).transform(posts), folder.resolve("z.csv"), ROUNDING);
    }

    /** It is first, while the executors have compiled nothing. Their heaps have room for all garbage of the run. */
    @Test
    @Order(1)
    void eachExecutorCompilesTheDictionaryOnce() throws Exception {
        Dataset<Row> many = posts.repartition(4 * PARTITIONS);
        Dataset<Row> scores = small().with(LANGUAGE, "en").transform(many);
        for (Process executor : LoopbackCluster.EXECUTORS) {
            jcmd(executor, "GC.run");
        }
        scores.count();
        scores.count();
        long tasks = 0;
        for (Process executor : LoopbackCluster.EXECUTORS) {
            // With -all the histogram has the objects that are no longer in use too.
            String histogram = jcmd(executor, "GC.class_histogram", "-all");
            assertThat(instances(histogram, "org.lexitally.engine.internal.match.Matcher"))
                    .isOne();
            tasks += instances(histogram, FrameWriter.class.getName());
        }
        assertThat(tasks).as("tasks whose objects were counted").isEqualTo(2 * 4 * PARTITIONS);
    }

    private static String jcmd(Process executor, Object... request) throws Exception {
        Path jcmd = Path.of(LoopbackCluster.JAVA).resolveSibling("jcmd");
        return Command.run(Command.of(jcmd, executor.pid(), request))
                .succeeded()
                .printed();
    }

    private static long instances(String histogram, String type) {
        return histogram
                .lines()
                .filter(line -> line.endsWith(" " + type))
                .mapToLong(line -> Long.parseLong(line.strip().split(" +")[1]))
                .sum();
    }

    /** The executor dies inside the last partition, and takes with it those that it had scored for the shuffle. */
    @Test
    @Order(Integer.MAX_VALUE)
    void killingAnExecutorChangesNoScoreAndNoWarning() throws Exception {
        File stalled = Files.createDirectory(folder.resolve("stalled")).toFile();
        CategoryTransformer scorer = scorer();
        Dataset<Row> scores = scorer.transform(posts)
                .filter(new Stall(Posts.ROWS - 50, stalled.toString()))
                .repartition(1)
                .sortWithinPartitions("id");
        var run = CompletableFuture.runAsync(() -> assertSame(scores, "scores.csv"));
        while (stalled.list().length == 0 && !run.isDone()) {
            Thread.sleep(20);
        }
        List<Process> stalling = LoopbackCluster.EXECUTORS.stream()
                .filter(executor -> new File(stalled, String.valueOf(executor.pid())).exists())
                .toList();
        stalling.forEach(Process::destroyForcibly);
        run.join();
        assertThat(stalling).singleElement().matches(executor -> !executor.isAlive());
        assertThat(scorer.warnings()).isEqualTo(scored.warnings());
    }
}
