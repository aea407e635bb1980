package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example workflow, on its own sample and on the tweets of docs/matching-law.md. */
class MatchingLawIT {
    private Example example;

    @BeforeEach
    void copyTheExample(@TempDir Path scratch) throws IOException {
        example = Example.copy("matching-law", scratch);
    }

    private List<Double> numbers(String file, String column) {
        return example.column(file, column).stream().map(Double::valueOf).toList();
    }

    /** As its canvas says. The sample has 500 posts of each account's own, and only the library's likes follow content. */
    @Test
    void onItsSampleOnlyTheBaselineTellsTheAccountsApart() throws Exception {
        example.execute();
        example.assertPlots("matching");
        assertThat(example.column("fits.csv", "Subject")).containsExactly("bakery", "library");
        assertThat(example.column("fits.csv", "Rows")).containsOnly("500");
        assertThat(numbers("fits.csv", "R2")).allMatch(r2 -> r2 > 0.9);
        List<Double> p = numbers("baseline.csv", "p");
        assertThat(p.subList(0, 4)).allMatch(bakery -> bakery > 0.05);
        assertThat(p.get(4)).isLessThan(0.05);
    }

    /**
     * The expected fits are R's {@code lm}, {@code confint} and {@code anova}, on the scorer's marks of the tweets in the
     * order of their ids. The expected baselines are the medians of 1,000 shuffles in R.
     */
    @Test
    void onRealTweetsItGivesTheFiguresOfR() throws Exception {
        Files.delete(example.data("posts/bakery.csv"));
        Files.delete(example.data("posts/library.csv"));
        for (String file : List.of("posts/BarackObama.csv", "posts/realDonaldTrump.csv")) {
            Files.copy(Example.publicData(file), example.data(file));
        }
        example.useSecondEdition(1);
        example.execute();
        example.assertExpected("fits.csv");
        List<Double> baselines = numbers("fits.csv", "Baseline Sensitivity");
        assertThat(baselines.get(0)).isCloseTo(0.399, within(0.015));
        assertThat(baselines.get(1)).isCloseTo(0.703, within(0.015));
    }
}
