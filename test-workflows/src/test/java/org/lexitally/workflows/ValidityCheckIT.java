package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example workflow, on its own sample and on the tweets that people rated for Hutto and Gilbert (2014). */
class ValidityCheckIT {
    private static final int TWEETS = 4200;
    /** Every tweet has at least this many ratings. */
    private static final int RATERS = 20;

    private Example example;

    @BeforeEach
    void copyTheExample(@TempDir Path scratch) throws IOException {
        example = Example.copy("validity-check", scratch);
    }

    @Test
    void theSamplesSheetsAreBlindAndComeBackToTheirKey() throws Exception {
        example.execute();
        for (String sheet : List.of("rater-1.csv", "rater-2.csv", "rater-3.csv")) {
            assertThat(example.result(sheet).names()).containsExactly("Rater", "Item", "Text", "Rating");
            assertThat(example.column(sheet, "Rating")).hasSize(40).containsOnly("");
            assertThat(example.column(sheet, "Item")).isEqualTo(example.column("key.csv", "Item"));
            assertThat(example.column(sheet, "Text")).isEqualTo(example.column("key.csv", "text"));
        }
        assertThat(example.column("raters.csv", "Targets")).containsOnly("40");
        assertThat(example.column("validity.csv", "Rated")).containsExactly("40");
        assertThat(example.column("validity.csv", "Texts")).containsExactly("60");
    }

    @Test
    void aRatingOf99GivesNoResultAndNamesTheRaterAndTheItem() throws Exception {
        rateTheFirstItem("99");

        assertThat(example.refuse()).contains("Rater 2 gave item LMGB-01 the rating 99");
        assertNoResult();
    }

    @Test
    void aRatingOfNaIsLeftOut() throws Exception {
        rateTheFirstItem("NA");

        assertThat(example.execute()).contains("\"Rater 2: 1\"");
        assertThat(example.column("validity.csv", "Rated")).containsExactly("40");
        assertThat(agreement("Krippendorff's alpha (ordinal)")).isBetween(0.5, 1.0);
    }

    private void rateTheFirstItem(String rating) throws IOException {
        Path sheet = example.data("returned/rater-2.csv");
        Files.writeString(sheet, Files.readString(sheet).replaceFirst("(?m)(LMGB-01.*,)\\d$", "$1" + rating));
    }

    private void assertNoResult() {
        assertThat(example.data("out/validity.csv")).doesNotExist();
        assertThat(example.data("out/raters.csv")).doesNotExist();
    }

    /**
     * The first run draws all tweets, and the second gets their first twenty ratings back as twenty sheets. Kappa and alpha
     * are those of irr's {@code kappam.fleiss} and {@code kripp.alpha}. The latter was given an empty rater too, since
     * it weighs complete data otherwise than Krippendorff does.
     */
    @Test
    void peoplesRatingsGiveTheFiguresOfR() throws Exception {
        Map<String, List<String>> ratings = new HashMap<>();
        for (String line : Example.publicLines("ground-truth/vader/tweets_anonDataRatings.txt.gz")) {
            String list = line.substring(line.indexOf('[') + 1, line.indexOf(']'));
            ratings.put(
                    line.substring(0, line.indexOf('\t')),
                    List.of(list.split(", ")).subList(0, RATERS));
        }
        example.useSecondEdition(1);
        drawAllTweets();
        List<String> items = example.column("key.csv", "Item");
        List<List<String>> rated =
                example.column("key.csv", "id").stream().map(ratings::get).toList();
        assertThat(example.column("rater-1.csv", "Text"))
                .hasSize(TWEETS)
                .noneMatch(text -> text.matches("(?s)[-=+@].*"));

        for (int rater = 1; rater <= RATERS; rater++) {
            List<String[]> sheet = new ArrayList<>();
            sheet.add(new String[] {"Rater", "Item", "Rating"});
            for (int row = TWEETS - 1; row >= 0; row--) {
                sheet.add(new String[] {
                    "Rater " + rater, items.get(row), rated.get(row).get(rater - 1)
                });
            }
            example.replace("returned/rater-" + rater + ".csv", sheet);
        }
        example.execute();

        assertThat(agreement("Fleiss' kappa")).isCloseTo(0.2629768686527, within(1e-9));
        assertThat(agreement("Krippendorff's alpha (ordinal)")).isCloseTo(0.7474035409694, within(1e-9));
        double[] means = rated.stream()
                .mapToDouble(each ->
                        each.stream().mapToInt(Integer::parseInt).average().orElseThrow())
                .toArray();
        double[] scores = example.column("key.csv", "Sentiment").stream()
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertThat(Double.valueOf(example.column("validity.csv", "r").get(0)))
                .isCloseTo(
                        covariance(scores, means) / Math.sqrt(covariance(scores, scores) * covariance(means, means)),
                        within(1e-9));
        assertThat(Double.valueOf(example.column("validity.csv", "Estimate").get(0)))
                .isCloseTo(DoubleStream.of(means).average().orElseThrow(), within(1e-9));
    }

    private void drawAllTweets() throws IOException, InterruptedException {
        example.replace(
                "texts.csv",
                Stream.concat(
                                Stream.of("id\tmean\ttext"),
                                Example.publicLines("ground-truth/vader/tweets_GroundTruth.txt.gz").stream())
                        .map(line -> line.split("\t", 3))
                        .map(cells -> new String[] {cells[0], cells[2]})
                        .toList());
        Path settings = example.data("../Validation Sample (#4)/settings.xml");
        Files.writeString(settings, Files.readString(settings).replace("value=\"40\"", "value=\"" + TWEETS + '"'));
        assertThat(example.refuse()).as("New texts with the old sheets").contains("belongs to another sample");
        assertNoResult();
    }

    private double agreement(String statistic) {
        return Double.parseDouble(example.column("raters.csv", "Value")
                .get(example.column("raters.csv", "Statistic").indexOf(statistic)));
    }

    private static double covariance(double[] x, double[] y) {
        return IntStream.range(0, x.length)
                        .mapToDouble(i -> x[i] * y[i])
                        .average()
                        .orElseThrow()
                - DoubleStream.of(x).average().orElseThrow()
                        * DoubleStream.of(y).average().orElseThrow();
    }
}
