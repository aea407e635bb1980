package org.lexitally.engine.ops.compare.equivalence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lexitally.engine.ops.StatisticsSettings.CONFIDENCE;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.texts;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.ops.compare.Tables;
import org.lexitally.engine.ops.compare.separability.Separability;

/**
 * The figures of R 4.5.3 for {@link SimulatedStudy}, on the sides that the table of the split gives. Each category went
 * through {@code scale} with the training side's means and SDs, and for the linear kernel through the first two
 * components of {@code prcomp} on that side. The classifier is {@code svm(x, language, kernel, scale = FALSE)} of e1071
 * 1.7-17.
 */
class EquivalenceTest {
    private static final Run.Result RESULT = new SimulatedStudy(200, 1).run().execute();

    /** {@code auc} of pROC 1.19.1 on each pair's decision values, rounded to eight decimals. */
    @Test
    void theAucsAreThoseOfE1071() {
        MemoryTable aucs = RESULT.table(Equivalence.AUCS);
        double[][] byScenario = {
            {0.6520, 0.9004, 0.8008},
            {0.5832, 0.5940, 0.6480},
            {0.5, 0.5, 0.5},
            {0.5, 0.5, 0.5},
            {0.5696, 0.9096, 0.8760},
            {0.8920, 0.9960, 0.9372}
        };
        assertNear(
                numbers(aucs, "AUC"),
                0.002,
                Stream.of(byScenario).flatMapToDouble(DoubleStream::of).toArray());
        assertThat(texts(aucs, "Language A")).startsWith("en", "en", "nl", "en");
        assertThat(texts(aucs, "Language B")).startsWith("nl", "pt", "pt", "nl");
        assertThat(numbers(aucs, "Documents")).containsOnly(50);
        assertThat(RESULT.warnings()).isEmpty();
    }

    @Test
    void withinLanguagesOnlyTheRbfKernelFindsThatAngerRunsTheOtherWay() {
        List<String> verdicts = texts(RESULT.table(Equivalence.AUCS), "Verdict");
        assertThat(verdicts.subList(6, 12)).containsOnly("learnt nothing");
        assertThat(verdicts.subList(12, 15)).containsExactly("equivalent", "separable", "separable");
    }

    /** {@code table(language, predict(model, x))} has the rows 28 17 5, 19 18 13 and 3 12 35 in the first scenario. */
    @Test
    void theClassificationIsThatOfE1071() {
        MemoryTable table = RESULT.table(Equivalence.CLASSIFICATION);
        assertThat(numbers(table, "Predicted")).startsWith(50, 47, 53).endsWith(50, 51, 49);
        assertThat(numbers(table, "Sensitivity")).startsWith(0.56, 0.36, 0.7).endsWith(0.8, 0.72, 0.86);
        assertThat(numbers(table, "Specificity")).startsWith(0.78, 0.71, 0.82);
        assertThat(texts(table, "Note").subList(6, 12)).allMatch(note -> note.contains("arbitrary"));
    }

    /** ICC3 and ICC2 of {@code ICC(x, lmer = FALSE)} in psych 2.6.1, and {@code min(cor(x))}. */
    @Test
    void theIccsSayWhatCanBePooled() {
        MemoryTable table = RESULT.table(Equivalence.CATEGORIES);
        assertThat(texts(table, "Variable")).isEqualTo(SimulatedStudy.CATEGORIES);
        assertThat(texts(table, "Pooling"))
                .containsExactly(
                        "after standardizing", "raw", "raw", "after standardizing", "not at all", "not at all");
        assertNear(
                numbers(table, "ICC"),
                1e-9,
                0.9158011193,
                0.9261178230,
                0.9026604784,
                0.9137359824,
                0.0010455465,
                -0.3136193879);
        assertNear(
                numbers(table, "Absolute ICC"),
                1e-9,
                0.2972033053,
                0.9261074526,
                0.9030932825,
                0.7100376011,
                0.0010450770,
                -0.3120816406);
        assertNear(numbers(table, "Lowest r"), 1e-6, 0.912586, 0.910723, 0.8983271, 0.9079207, -0.08474277, -0.9246085);
    }

    /** Half an SD between two languages leaves the absolute ICC good, and would still bias a pooled study. */
    @Test
    void aDifferenceInLevelNeedsStandardizingEvenWhereAgreementIsGood() {
        var study = new SimulatedStudy(200, 1);
        study.rows.stream().filter(row -> row[1].equals("nl")).forEach(row -> row[3] = (double) row[3] + 0.5);
        MemoryTable table = study.run().execute(Equivalence.CATEGORIES).table(Equivalence.CATEGORIES);
        assertThat(numbers(table, "Absolute ICC")[1]).isGreaterThan(0.8);
        assertThat(texts(table, "Pooling").get(1)).isEqualTo("after standardizing");
    }

    @Test
    void aHigherLowestIccPoolsLess() {
        Run.Result strict = new SimulatedStudy(200, 1)
                .run()
                .with(Equivalence.LOWEST_ICC, 0.91)
                .execute(Equivalence.CATEGORIES);
        assertThat(texts(strict.table(Equivalence.CATEGORIES), "Pooling").subList(1, 3))
                .containsExactly("raw", "not at all");
        assertThat(texts(strict.table(Equivalence.CATEGORIES), "Note").get(2)).contains("includes 0.91");
    }

    /** Of eight languages, seven are copies. Three quarters of the pairs then agree fully, and so the ICC is about 0.75. */
    @Test
    void oneLanguageThatDisagreesAmongManyIsNamed() {
        var table = new MemoryTable(Tables.SCORES);
        var random = new Random(1);
        for (int document = 0; document < 100; document++) {
            double score = random.nextGaussian();
            for (String language : List.of("de", "en", "es", "fr", "it", "nl", "pt")) {
                table.add("doc" + document, language, 5 + score);
            }
            table.add("doc" + document, "ro", 5 + random.nextGaussian());
        }
        Run.Result result =
                Run.of(Equivalence.OPERATION).with(Equivalence.SCORES, table).execute();
        assertThat(texts(result.table(Equivalence.CATEGORIES), "Note").get(0)).contains("de and ro correlate at only");
        assertThat(result.text(Equivalence.PAGE)).contains("as the last table shows: joy.");
    }

    @Test
    void theViewOpensWithTheAnswer() {
        assertThat(RESULT.text(Equivalence.PAGE))
                .containsSubsequence(
                        "<h1>Can the scores of en, nl, pt be pooled?</h1><h3>2 of 6 categories can be pooled raw</h3><p>joy, work.",
                        "2 of 6 categories can be pooled after standardizing within languages</h3><p>article, fear.",
                        "2 of 6 categories cannot be pooled</h3><p>luck, anger.",
                        "tells every language from every other.",
                        "After standardizing within languages, a classifier tells 2 of 3 pairs apart",
                        "<table>",
                        "<figure>",
                        "For your methods section");
    }

    @Test
    void theMethodsParagraphHasEverySetting() {
        Run.Result result = new SimulatedStudy(20, 1)
                .run()
                .with(Equivalence.SEED, 42)
                .with(Equivalence.LOWEST_ICC, 0.6)
                .with(Equivalence.GRAMMAR, List.of("luck", "work"))
                .with(Separability.THRESHOLD, 0.65)
                .with(CONFIDENCE, 0.9)
                .execute(Equivalence.SPLIT);
        assertThat(result.fact(Methods.PARAGRAPH).orElseThrow())
                .contains(
                        "seed 42",
                        "at least 0.6,",
                        "4 content categories among them (without work, luck)",
                        "below 0.65",
                        "90% confidence",
                        "15 were used to train",
                        "gamma = 1/6");
    }

    @Test
    void theFigureHasAPanelForEachOfThePapersScenarios() {
        Plot figure = new SimulatedStudy(40, 1).run().execute(Equivalence.PLOT).plot(Equivalence.PLOT);
        assumeTrue(figure.width() > 1, "Java has no fonts here");
        assertThat(figure.svg())
                .contains(
                        "Grand mean, all categories<",
                        "Grand mean, content categories<",
                        "Within languages, all categories (learnt nothing)",
                        "Within languages, content categories (learnt nothing)")
                .hasSizeLessThan(1_000_000);
    }

    @Test
    void namesStayTextInTheView() {
        var study = new SimulatedStudy(20, 1).set("language", row -> row[1].equals("pt"), "<b>(pt=1)");
        study.columns.set(3, Column.number("<script>"));
        // The page has a script of its own.
        assertThat(study.run().execute().text(Equivalence.PAGE))
                .contains("&lt;script&gt;", "&lt;b&gt;(pt=1)")
                .containsOnlyOnce("<script>")
                .doesNotContain("<b>");
    }

    @Test
    void theNodesSecondTableIsTheOneThatIsChosen() {
        Map.of(
                        Equivalence.Detail.CLASSIFICATION, Equivalence.CLASSIFICATION,
                        Equivalence.Detail.CATEGORIES, Equivalence.CATEGORIES,
                        Equivalence.Detail.SPLIT, Equivalence.SPLIT)
                .forEach((detail, output) -> assertThat(SimulatedStudy.cells(
                                Run.of(Equivalence.WITH_ONE_DETAIL)
                                        .with(Equivalence.SCORES, new SimulatedStudy(200, 1).table())
                                        .with(Equivalence.DETAIL, detail)
                                        .execute(Equivalence.DETAILS),
                                Equivalence.DETAILS))
                        .isEqualTo(SimulatedStudy.cells(RESULT, output)));
    }

    @Test
    void runsSideBySideAgreeAndPrintNothing() {
        PrintStream original = System.out;
        var printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            var workers = new Workers(3, task -> new Thread(task).start());
            List<CompletableFuture<Run.Result>> runs = Stream.generate(() -> CompletableFuture.supplyAsync(
                            () -> new SimulatedStudy(200, 1).run().with(workers).execute(Equivalence.AUCS),
                            workers.others()))
                    .limit(2)
                    .toList();
            assertThat(runs)
                    .map(run -> SimulatedStudy.cells(run.join(), Equivalence.AUCS))
                    .containsOnly(SimulatedStudy.cells(RESULT, Equivalence.AUCS));
        } finally {
            System.setOut(original);
        }
        assertThat(printed.size()).isZero();
    }

    @Test
    void trainingCanBeCancelled() {
        double[][] rows = {{0}, {1}, {2}, {3}};
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> new LanguageSvm(rows, 2, false)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
