package org.lexitally.engine.ops.study.matchinglaw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.lexitally.engine.ops.study.matchinglaw.Posts.fit;
import static org.lexitally.engine.ops.study.matchinglaw.Posts.numbers;
import static org.lexitally.engine.ops.study.matchinglaw.Posts.options;
import static org.lexitally.engine.ops.study.matchinglaw.Posts.sample;
import static org.lexitally.engine.ops.study.matchinglaw.Posts.texts;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvTable;
import org.lexitally.engine.internal.math.Confidence;

/**
 * Expected values are R 4's, with x and y the finite log2 ratios: {@code lm(y ~ x)}, {@code confint}, {@code predict},
 * {@code summary(lm(y - x ~ x))} and {@code anova(lm(y ~ 0 + offset(x)), lm(y ~ x))}.
 */
class MatchingLawTest {
    private static final String[] FIGURES =
            ("Sensitivity,Sensitivity Lower,Sensitivity Upper,Log2 Bias,Log2 Bias Lower,"
                            + "Log2 Bias Upper,R2,p,p Sensitivity = 1,p Bias = 1,F Matching,p Matching,Ratio per Row,Blocks,Dropped")
                    .split(",");

    private final List<String> warnings = new ArrayList<>();

    private static void assertFigures(Posts.Fitted result, double... expected) {
        double[] found = numbers(result.fits(), 0, FIGURES);
        for (int i = 0; i < FIGURES.length; i++) {
            assertThat(found[i]).as(FIGURES[i]).isCloseTo(expected[i], within(1e-10 * Math.abs(expected[i])));
        }
    }

    @Test
    void theFitItsLimitsAndItsTestsAreThoseOfR() {
        Posts.Fitted result = fit(sample(), options(10, true, 0, 1), warnings::add);
        assertFigures(
                result,
                0.9688092978964,
                0.6586708757853,
                1.278947720008,
                -0.2782033786539,
                -0.6997909512726,
                0.1433841939648,
                0.8862933646296,
                0.0001511359246989,
                0.8188385580786,
                0.1626313140568,
                1.226136608484,
                0.3495153128986,
                1.19733924612,
                9,
                1);
        double[][] ratios = IntStream.range(0, 10)
                .mapToObj(block -> numbers(result.blocks(), block, "Log2 Reinforcer Ratio", "Log2 Behavior Ratio"))
                .filter(block -> !Double.isNaN(block[0]))
                .toArray(double[][]::new);
        var line = new Regression(
                Stream.of(ratios).mapToDouble(block -> block[0]).toArray(),
                Stream.of(ratios).mapToDouble(block -> block[1]).toArray(),
                ratios.length);
        assertThat(line.at(1.5) + line.marginAt(1.5, new Confidence(0.95))).isCloseTo(1.823730184377, within(1e-10));
        assertThat(warnings).as("One block in ten is left out").isEmpty();
        assertThat(result.baseline().rows()).isEmpty();
    }

    /** The target is a tweet with "the " in it. The file has the newest first, and its ids have 18 digits. */
    @Test
    void realTweetsGiveTheFiguresOfR() {
        Path path = PublicData.file("posts/BarackObama.csv");
        var file = new TextFile("posts", () -> Files.newInputStream(path), StandardCharsets.ISO_8859_1);
        var byId = new MemoryTable(Posts.TEXTS);
        var byTime = new MemoryTable(Posts.TEXTS);
        CsvTable.open(file, columns -> true, CsvTable.ShortRows.ARE_REFUSED, warnings::add)
                .read(row -> {
                    if (!row.text(1).startsWith("RT ")) {
                        boolean isTarget = row.text(1).contains("the ");
                        byId.add(row.text(6), row.text(2).replaceFirst(".*/", ""), isTarget, row.text(5));
                        byTime.add(row.text(6), row.text(0), isTarget, row.text(5));
                    }
                });
        assertFigures(
                fit(byId, 50),
                0.4361009575772,
                0.2939869412667,
                0.5782149738877,
                0.07609891640538,
                -0.06174940505426,
                0.213947237865,
                0.4029156816915,
                8.746096822127e-08,
                9.389578870799e-11,
                0.2735045062508,
                49.23441539122,
                4.589027886296e-13,
                1.645602929262,
                58,
                0);
        assertThat(texts(fit(byTime, 50).blocks(), "To")).endsWith("2017-10-16T22:59");
    }

    @Test
    void aLineThatCanBeSeenByEye() {
        MemoryTable fits = fit(
                        Posts.of("T1 ".repeat(15)
                                + "o4 ".repeat(15)
                                + "T1 ".repeat(20)
                                + "o2 ".repeat(10)
                                + "T1 ".repeat(24)
                                + "o1 ".repeat(6)),
                        30)
                .fits();
        assertThat(numbers(
                        fits,
                        0,
                        "Sensitivity",
                        "Log2 Bias",
                        "Bias",
                        "Bias Lower",
                        "Bias Upper",
                        "R2",
                        "p",
                        "p Matching",
                        "Rows"))
                .containsExactly(new double[] {0.5, 1, 2, 2, 2, 1, 0, 0, 90}, within(1e-12));
    }

    /** Sums of 0.1 are inexact, and a test of that error against itself would be noise. */
    @Test
    void equalReinforcersMatchPerfectlyAndSoDoesTheirBaseline() {
        Posts.Fitted result = fit(Posts.of("T.1 o.1 o.1 o.1  T.1 T.1 o.1 o.1  T.1 T.1 T.1 o.1"), 4);
        assertThat(numbers(
                        result.fits(),
                        0,
                        "Sensitivity",
                        "Bias",
                        "Baseline Sensitivity",
                        "Baseline R2",
                        "Ratio per Row"))
                .containsOnly(new double[] {1}, within(1e-12));
        assertThat(texts(result.fits(), "p Matching")).containsOnlyNulls();
        assertThat(texts(result.baseline(), "p")).containsOnly("1.0");
    }

    /** R gives the slopes of all 27 ways to deal these likes. The median is 0.43658, and the observed one is the least. */
    @Test
    void theBaselineApproachesTheExactPermutationDistribution() {
        MemoryTable baseline = fit(Posts.of("o1 o2 T4  T1 T3 o9  o2 o2 T5"), options(3, true, 50_000, 1), warnings::add)
                .baseline();
        assertThat(numbers(baseline, 0, "Observed", "Baseline", "Lower", "Upper"))
                .containsExactly(
                        new double[] {-1.296483587976, 0.43657650110452, -1.296483587976, 2.37401668813392},
                        within(1e-10));
        assertThat(numbers(baseline, 0, "p")[0]).isCloseTo(2.0 / 27, within(0.006));
    }

    /** Later blocks have more targets and far more likes, but within a block all posts earn the same. */
    @Test
    void aGrowingFollowingIsInTheBaselineToo() {
        MemoryTable baseline = fit(Posts.of("T1 o1 o1 o1  T10 T10 o10 o10  T100 T100 T100 o100"), 4)
                .baseline();
        double ratio = 321.0 / 123;
        assertThat(numbers(baseline, 3, "Observed", "Baseline", "p"))
                .containsExactly(new double[] {ratio, ratio, 1}, within(1e-12));
    }

    @Test
    void blocksWithNoFiniteRatioAreCountedAndExplained() {
        Posts.Fitted result = fit(Posts.of("T1 T1  o1 o1  T0 o1  T1 o0  T0 o0  T1 o2"), 2);
        assertThat(texts(result.blocks(), "Left Out"))
                .containsExactly(
                        "No other rows.",
                        "No target rows.",
                        "No reinforcers for target rows.",
                        "No reinforcers for other rows.",
                        "No reinforcers.",
                        null);
        assertThat(numbers(result.fits(), 0, "Blocks", "Dropped")).containsExactly(1, 5);
    }

    @Test
    void theShortLastBlockIsKeptUnlessTheUserSaysOtherwise() {
        MemoryTable posts = Posts.of("T1 o2 o2  T3 T3 o1  T1 o5");
        assertThat(numbers(fit(posts, 3).fits(), 0, "Blocks", "Dropped")).containsExactly(3, 0);
        Posts.Fitted without = fit(posts, options(3, false, 9, 1), warnings::add);
        assertThat(numbers(without.fits(), 0, "Blocks", "Dropped", "Ratio per Row"))
                .containsExactly(new double[] {2, 1, 7.0 / 5}, within(1e-12));
        assertThat(texts(without.blocks(), "Left Out")).endsWith("Shorter than the other blocks.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            T1                           |                 | Fewer than two blocks
            T1 o1 o1  T1 T1 o4           |                 | The reinforcer ratio is the same
            T1 o1 o1  T1 o2 o2  T3 o1 o1 | Sensitivity     | The behavior ratio is the same
            T1 o1 o1  T1 T1 o1           | Sensitivity R2  | Two blocks always lie on a line
            """)
    void whatCannotBeKnownIsMissingWithItsReason(String posts, String known, String note) {
        MemoryTable fits =
                fit(Posts.of(posts), options(3, true, 9, 1), warnings::add).fits();
        assertThat(Stream.of("Sensitivity", "R2", "p")
                        .filter(name -> texts(fits, name).get(0) != null))
                .containsExactly(known == null ? new String[0] : known.split(" "));
        assertThat(texts(fits, "Note").get(0)).startsWith(note);
        assertThat(warnings).anyMatch(warning -> warning.contains("Ann") && warning.contains(note));
    }

    @Test
    void thePlotSaysWhichSubjectsItLeavesOut() {
        MemoryTable posts = sample();
        IntStream.range(0, 13).forEach(i -> posts.add("Bot " + i, 1, 1, 1));
        assertThat(Posts.plot(posts, 10).title()).isEqualTo("Matching law (first 12 of 14 subjects)");
    }

    @Test
    void aSubjectWithFewPostsAndATieAreNotesAndManyLostBlocksAWarning() {
        MemoryTable fits = fit(
                        sample().add("Ann", 10, 1, 40).add("Bo", 1, 1, 1), options(10, true, 0, 1), warnings::add)
                .fits();
        assertThat(texts(fits, "Note"))
                .containsExactly(
                        "2 tied rows were dealt to their blocks at random.",
                        "Fewer than two blocks have finite ratios.");
        assertThat(warnings).isEmpty();

        fit(sample(), options(3, true, 0, 1), warnings::add);
        assertThat(warnings).singleElement().asString().contains("no finite ratio", "\"Ann\"", "Larger blocks");
    }

    @Test
    void aFitCanBeCancelled() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> fit(sample(), options(10, true, 1_000_000, 1), warnings::add))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    /** Many rows are tied in their order. */
    @Property(tries = 40, seed = "8")
    void neitherTheOrderOfRowsNorOtherSubjectsChangeAResult(@ForAll long seed) {
        var random = new Random(seed);
        List<Object[]> rows = new ArrayList<>();
        for (int i = 0; i < 120; i++) {
            rows.add(new Object[] {
                i % 2 == 0 ? "Ann" : "Bo", random.nextInt(20), random.nextInt(2), random.nextInt(90) / 10.0
            });
        }
        Posts.Fitted first = fit(table(rows.stream()), 7);
        Collections.shuffle(rows, random);
        assertThat(Posts.all(fit(table(rows.stream()), 7))).isEqualTo(Posts.all(first));
        MemoryTable alone =
                fit(table(rows.stream().filter(row -> row[0].equals("Bo"))), 7).fits();
        String[] names = {"Sensitivity", "Baseline Sensitivity"};
        assertThat(numbers(alone, 0, names)).containsExactly(numbers(first.fits(), 1, names));
    }

    private static MemoryTable table(Stream<Object[]> rows) {
        var table = new MemoryTable(Posts.TYPED);
        rows.forEach(table::add);
        return table;
    }
}
