package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example examples/sentiment-features, in a real KNIME. */
class SentimentFeaturesIT {
    private static final List<String> METHODS = List.of("Plain lexicon", "With negation", "Learner");

    @TempDir
    Path scratch;

    @Test
    void itRunsAsItIsWithNoWarning() throws Exception {
        Example example = Example.copy("sentiment-features", scratch);

        assertThat(example.execute()).doesNotContain("WARN");

        assertThat(example.column("judgements.csv", "text")).hasSize(50);
        assertTheLearnerWins(example);
    }

    /** The product reviews that people rated clearly above or below neutral. */
    @Test
    void theLearnerBeatsThePlainLexiconOnRatedReviews() throws Exception {
        Example example = Example.copy("sentiment-features", scratch);
        List<String[]> rows = new ArrayList<>();
        rows.add(new String[] {"text", "verdict"});
        for (String line : Example.publicLines("ground-truth/vader/amazonReviewSnippets_GroundTruth.txt.gz")) {
            String[] cells = line.split("\t", 3);
            double rating = Double.parseDouble(cells[1]);
            if (Math.abs(rating) >= 0.5) {
                rows.add(new String[] {cells[2], rating > 0 ? "positive" : "negative"});
            }
        }
        example.replace("reviews.csv", rows);
        example.useSecondEdition(1);

        example.execute();

        assertTheLearnerWins(example);
    }

    /** Each accuracy is also counted again from the judgements. */
    private static void assertTheLearnerWins(Example example) {
        List<String> verdicts = example.column("judgements.csv", "True verdict");
        ResultTable percentages = example.result("accuracy.csv").where("Statistic", "Percentage agreement");
        List<Double> accuracies = percentages.column("Value").stream()
                .map(percent -> Double.parseDouble(percent) / 100)
                .toList();
        assertThat(percentages.column("Rater B")).isEqualTo(METHODS);
        for (int method = 0; method < METHODS.size(); method++) {
            List<String> judged = example.column("judgements.csv", METHODS.get(method));
            long right = IntStream.range(0, judged.size())
                    .filter(row -> judged.get(row).equals(verdicts.get(row)))
                    .count();
            assertThat(accuracies.get(method)).isCloseTo((double) right / judged.size(), within(1e-12));
        }
        System.out.println(verdicts.size() + " test reviews: " + METHODS + " " + accuracies);
        assertThat(accuracies.get(2)).isGreaterThan(accuracies.get(0));
    }
}
