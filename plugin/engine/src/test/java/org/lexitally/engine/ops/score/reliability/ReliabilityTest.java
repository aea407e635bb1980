package org.lexitally.engine.ops.score.reliability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.Texts.assertNear;
import static org.lexitally.engine.ops.Texts.lines;
import static org.lexitally.engine.ops.Texts.numbers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.Texts;

/**
 * Reference values are from R's psych 2.6.1: {@code alpha(100 * m / wc)} and {@code alpha(1 * (m > 0))}, taking {@code
 * total$raw_alpha}, {@code item.stats$r.drop} and {@code alpha.drop$raw_alpha}.
 */
class ReliabilityTest {
    private static final double NA = Double.NaN;
    private static final int[][] COUNTS = {
        {0, 0, 0, 0}, {1, 2, 0, 0}, {2, 1, 1, 0}, {3, 0, 2, 1}, {0, 1, 0, 0}, {4, 3, 1, 2}, {1, 0, 0, 3}, {0, 0, 0, 1}
    };
    private static final int[] WORDS = {10, 20, 25, 40, 8, 50, 30, 12};

    private final List<String> warnings = new ArrayList<>();

    private record Result(MemoryTable categories, MemoryTable entries) {}

    /** Texts with so many of the words w0, w1 and so on. */
    private static MemoryTable corpus(int[][] counts, int[] words) {
        return Texts.in(
                "en",
                IntStream.range(0, words.length)
                        .mapToObj(text -> IntStream.range(0, counts[text].length)
                                        .mapToObj(item -> ("w" + item + " ").repeat(counts[text][item]))
                                        .collect(Collectors.joining())
                                + "x "
                                        .repeat(words[text]
                                                - IntStream.of(counts[text]).sum()))
                        .toArray(String[]::new));
    }

    private Result run(Table texts, String... entries) {
        Run.Result result =
                Texts.run(Reliability.OPERATION, texts, Typed.table(entries)).execute();
        warnings.addAll(result.warnings());
        return new Result(result.table(Reliability.CATEGORIES), result.table(Reliability.ENTRIES));
    }

    @Test
    void agreesWithPsych() {
        Result result = run(corpus(COUNTS, WORDS), "A|w0", "A|w1", "A|w2", "A|w3", "A|unused");
        assertNear(numbers(result.categories(), "Alpha"), -0.83086031888513);
        assertNear(numbers(result.categories(), "KR-20"), 0.47222222222222);
        assertThat(lines(
                        result.categories(), "Category", "Language", "Entries Found", "Texts", "Texts Matched", "Note"))
                .containsExactly("A|en|4|8|7|");

        MemoryTable entries = result.entries();
        assertThat(lines(entries, "Entry", "Matches", "Texts Matched"))
                .containsExactly("w0|11|5", "w1|7|4", "w3|7|4", "w2|4|3");
        assertNear(
                numbers(entries, "Item-Rest r"),
                0.27734740583578,
                -0.42998142234427,
                -0.5246644455024,
                0.14646520206928);
        assertNear(
                numbers(entries, "Alpha Without"),
                -3.02695726048882,
                0.15121126317445,
                0.21967929452705,
                -1.3463733100293);
        assertNear(numbers(entries, "KR-20 Without"), 0, 0.6375, 0.6375, 0);
        assertThat(warnings).isEmpty();
    }

    @Test
    void weightsScaleTheRatesButNotThePresence() {
        Result result = run(corpus(COUNTS, WORDS), "A|w0|2", "A|w1|1", "A|w2|-1", "A|w3|0.5");
        assertNear(numbers(result.categories(), "Alpha"), -0.77220996508778);
        assertNear(numbers(result.categories(), "KR-20"), 0.47222222222222);
    }

    @Test
    void aParentHasTheEntriesOfItsChildren() {
        Result result = run(corpus(COUNTS, WORDS), "A > B|w0", "A > B|w1", "A > C|w2", "A|w3", "A|w0");
        assertNear(numbers(result.categories(), "Alpha"), -0.83086031888513, 0.0099841277968358, NA);
        assertNear(numbers(result.categories(), "KR-20"), 0.47222222222222, 0.41025641025641, NA);
        assertThat(result.categories().rows().get(2).text(7)).startsWith("Fewer than 2 entries");
        assertThat(warnings).isEmpty();
    }

    /** Rates of 0, 10, 20 and 0, 20, 10 have variances of 100, and their sum one of 300: 2 × (1 − 200 / 300). */
    @Test
    void theWordsOfAWildcardAreOneItem() {
        String rest = " x x x x x x x";
        Result result = run(
                Texts.in("en", "x x x" + rest, "sad cry crying" + rest, "sad SAD cryptic" + rest), "A|sad", "A|cry*");
        assertNear(numbers(result.categories(), "Alpha"), 2 / 3.0);
        assertNear(numbers(result.categories(), "KR-20"), 1);
        assertNear(numbers(result.entries(), "Item-Rest r"), 0.5, 0.5);
        assertNear(numbers(result.entries(), "Alpha Without"), NA, NA);
    }

    @Test
    void anEntryInEveryTextIsNoItemOfKr20() {
        Result result = run(Texts.in("en", "the", "the a b", "the a b x"), "A|the", "A|a", "A|b");
        assertNear(numbers(result.categories(), "KR-20"), 1);
    }

    @Test
    void textsWithNoWordsAreLeftOut() {
        MemoryTable texts = corpus(COUNTS, WORDS).add(null, "en").add("👍", "en");
        Result result = run(texts, "A|w0", "A|w1", "A|w2", "A|w3", "A|👍");
        assertNear(numbers(result.categories(), "Alpha"), -0.83086031888513);
        assertThat(result.entries().rows()).hasSize(4);
        assertThat(warnings).containsExactly("2 texts are missing or have no words, and were left out.");
    }

    @Test
    void eachLanguageHasItsOwnResult() {
        MemoryTable texts =
                corpus(COUNTS, WORDS).add("w0 w1", "Dutch").add("x", "NL").add("w0", "de");
        Result result = run(texts, "A|w0|1|en", "A|w1|1|en", "B|b|1|en", "A|w0|1|nl", "A|w1|1|nl");
        assertNear(numbers(result.categories(), "Alpha"), 0.0099841277968358, NA, 1, NA);
        assertThat(lines(result.categories(), "Category", "Language", "Entries Found", "Texts"))
                .containsExactly("A|en|2|8", "B|en|0|8", "A|nl|2|2", "B|nl||2");
        assertThat(lines(result.categories(), "Note")).endsWith("This language's dictionary lacks the category.");
        assertThat(warnings).anyMatch(warning -> warning.contains("no dictionary (\"de\")"));
    }

    @Test
    void aSumWithNoVarianceGivesNoAlpha() {
        Result result = run(Texts.in("en", "a b b", "a a a a a b b", "a", "b"), "A|a", "A|b");
        assertNear(numbers(result.categories(), "Alpha"), NA);
        assertThat(lines(result.categories(), "Note"))
                .containsExactly("The entries add up to the same value in every text.");
    }

    @Test
    void oneTextOrNoneGivesNoAlpha() {
        assertThat(lines(run(Texts.in("en", "a b"), "A|a", "A|b").categories(), "Alpha", "KR-20", "Note"))
                .containsExactly("||Fewer than 2 texts have words.");
        assertThat(run(Texts.in("en"), "A|a").categories().rows()).isEmpty();
        assertThat(warnings).endsWith("No text could be scored, so there are no results.");
    }

    private static double squares(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
    }

    @Property(seed = "1", tries = 30)
    void theSparseSumsAgreeWithTheTextbookFormula(@ForAll Random random) {
        int items = 3 + random.nextInt(6);
        int[] words = random.ints(30, 40, 90).toArray();
        int[][] counts = Stream.generate(() -> random.ints(items, -3, 5)
                        .map(count -> Math.max(0, count))
                        .toArray())
                .limit(words.length)
                .toArray(int[][]::new);
        double[] totals = new double[words.length];
        double ofItems = 0;
        for (int item = 0; item < items; item++) {
            double[] rates = new double[words.length];
            for (int text = 0; text < words.length; text++) {
                rates[text] = (double) counts[text][item] / words[text];
                totals[text] += rates[text];
            }
            ofItems += squares(rates);
        }
        String[] entries =
                IntStream.range(0, items).mapToObj(item -> "A|w" + item).toArray(String[]::new);
        assertNear(
                numbers(run(corpus(counts, words), entries).categories(), "Alpha"),
                items / (items - 1.0) * (1 - ofItems / squares(totals)));
    }
}
