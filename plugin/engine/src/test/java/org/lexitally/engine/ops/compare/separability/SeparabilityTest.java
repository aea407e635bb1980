package org.lexitally.engine.ops.compare.separability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.lexitally.engine.ops.compare.separability.Judged.predictions;
import static org.lexitally.engine.ops.compare.separability.Judged.table;

import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.chart.RegionPlot.Point;

class SeparabilityTest {
    private static final double NA = Double.NaN;

    /** The example of the node's description, under these labels. */
    private static MemoryTable example(MemoryTable table, String english, String dutch) {
        return table.add(english, 0.9, 0.1)
                .add(english, 0.4, 0.6)
                .add(dutch, 0.6, 0.4)
                .add(dutch, 0.2, 0.8);
    }

    private static MemoryTable example() {
        return example(predictions("en", "nl"), "en", "nl");
    }

    private static Settings options(String language, double threshold, String... picked) {
        return Settings.DEFAULTS
                .with(Separability.LANGUAGE, language)
                .with(Separability.THRESHOLD, threshold)
                .with(Separability.PROBABILITIES, List.of(picked));
    }

    private static Components axes(MemoryTable table) {
        return Components.guess(table.columns()).orElseThrow();
    }

    private static List<Point> regions(MemoryTable table, MemoryTable grid) {
        return new Grid(grid.columns(), axes(table), Probabilities.choose(table.columns(), List.of()))
                .read(grid, warning -> {});
    }

    private static void assertRefused(ThrowingCallable call, String... parts) {
        assertThatThrownBy(call).isInstanceOf(InputException.class).hasMessageContainingAll(parts);
    }

    @Test
    void threeOfFourComparisonsAreWon() {
        Judged judged = Judged.of(example());
        assertThat(judged.numbers("AUC")).containsExactly(0.75);
        // Each side wins 1 and 1/2 of its comparisons, so the variance is 2 × (1/8) / 2.
        double factor = Math.exp(1.959964 * Math.sqrt(0.125) / (0.75 * 0.25));
        assertThat(judged.numbers("Lower")[0]).isCloseTo(3 / (3 + factor), within(1e-6));
        assertThat(judged.numbers("Upper")[0]).isCloseTo(3 / (3 + 1 / factor), within(1e-6));
        assertThat(judged.texts("Verdict")).containsExactly("separable");
        assertThat(judged.numbers("F1")).containsExactly(0.5, 0.5);
        assertThat(judged.texts("Note").get(0)).contains("fewer than 20 rows", "includes the threshold");
        assertThat(judged.warnings()).isEmpty();
    }

    @Test
    void anAucOfExactlyTheThresholdIsNotEquivalent() {
        MemoryTable table = predictions("en", "nl").add("nl", 0.5, 0.5);
        for (int row = 0; row < 10; row++) {
            table.add("en", row < 7 ? 0.6 : 0.4, row < 7 ? 0.4 : 0.6);
        }
        Judged judged = Judged.of(table);
        assertThat(judged.texts("Verdict")).containsExactly("separable");
        assertThat(judged.texts("Lower")).containsExactly("");
        assertThat(Judged.of(table, null, options("language", 0.71)).texts("Verdict"))
                .containsExactly("equivalent");
    }

    @Test
    void swappedLabelsAreNotCalledEquivalent() {
        Judged judged = Judged.of(predictions("en", "nl")
                .add("en", 0.1, 0.9)
                .add("en", 0.2, 0.8)
                .add("nl", 0.7, 0.3)
                .add("nl", 1.0, 0.0));
        assertThat(judged.texts("Verdict")).containsExactly("reversed");
        assertThat(judged.warnings()).anyMatch(warning -> warning.contains("far below chance"));
    }

    @Test
    void probabilitiesThatRoundToOneKeepTheirOrder() {
        Judged judged = Judged.of(predictions("en", "nl").add("en", 1.0, 1e-40).add("nl", 1.0, 1e-30));
        assertThat(judged.numbers("AUC")).containsExactly(1);
    }

    @Test
    void aTieGoesTheWayOfThePredictor() {
        var table = new MemoryTable(
                        predictions("en", "nl").columns().plus(Columns.of(Column.text("Prediction (language)"))))
                .add("nl", 0.5, 0.5, "nl")
                .add("en", 0.5, 0.5, "en");
        assertThat(Judged.of(table).numbers("Sensitivity")).containsExactly(1, 1);
        assertRefused(() -> Judged.of(table, null, options("Prediction (language)", 0.7)), "classifier's own choice");
    }

    @Test
    void anEmptyTableGivesMissingResults() {
        Judged judged = Judged.of(predictions("en", "nl"));
        assertThat(judged.numbers("n")).containsExactly(0, 0);
        for (String column : List.of("AUC", "Lower", "Upper", "Verdict", "Sensitivity", "Specificity", "F1")) {
            assertThat(judged.texts(column)).containsOnly("");
        }
        assertThat(judged.warnings()).singleElement().asString().contains("no rows to judge");
    }

    @Test
    void oneLanguageGivesNoVerdict() {
        Judged judged = Judged.of(example(predictions("en", "nl"), "en", "en"));
        assertThat(judged.texts("Sensitivity")).containsExactly("0.5", "");
        assertThat(judged.texts("Specificity")).containsExactly("", "0.5");
        assertThat(judged.texts("Verdict")).containsExactly("");
        assertThat(judged.warnings()).anyMatch(warning -> warning.contains("no rows of 1 language (\"nl\")"));
        assertRefused(() -> Judged.of(predictions("en").add("en", 1.0)), "P (language=en)", "at least two");
    }

    @Test
    void incompleteRowsAreLeftOutAndCounted() {
        Judged judged = Judged.of(example().add("en", NA, NA).add("nl", 0.9, NA).add(" ", 0.9, 0.1));
        assertThat(judged.numbers("AUC")).containsExactly(0.75);
        assertThat(judged.numbers("n")).containsExactly(2, 2);
        assertThat(String.join("\n", judged.warnings()))
                .contains("1 row with no true language", "2 rows with a missing probability");
    }

    @Test
    void labelsFindTheirColumnsInAnySpelling() {
        for (String[] names : new String[][] {
            {"en", "nl", "English", " NLD "},
            {"English", "Portuguese (Brazil)", "EN", "pt_br"},
            {"en", "pt", "en-GB", "pt-BR"},
            {"en", "pt-BR", "eng", "Português"},
            {"Human", "Machine", "human", "MACHINE"}
        }) {
            Judged judged = Judged.of(example(predictions(names[0], names[1]), names[2], names[3]));
            assertThat(judged.numbers("AUC")).containsExactly(0.75);
            assertThat(judged.texts("Language")).containsExactly(names[0], names[1]);
            assertThat(judged.result()
                            .table(Separability.LANGUAGES)
                            .rows()
                            .get(0)
                            .text(6))
                    .isEqualTo("Includes the rows labelled \"" + names[2] + "\".");
            assertThat(judged.warnings()).isEmpty();
        }
    }

    @Test
    void aLabelWithNoColumnOrWithSeveralIsRefused() {
        assertRefused(() -> Judged.of(example().add("de", 0.5, 0.5)), "Row 5", "\"de\" has no probability column");
        assertRefused(() -> Judged.of(example(predictions("en", "pt-BR"), "en", "pt-PT")), "\"pt-PT\" has no");
        assertRefused(() -> Judged.of(example(predictions("pt-PT", "pt-BR"), "pt", "pt-BR")), "could be any of");
        assertRefused(() -> Judged.of(predictions("en", "English", "nl")), "are for the same language");
    }

    @Test
    void columnsMayHaveASuffixOrBeNamedAfterTheirLanguage() {
        Judged suffixed = Judged.of(example(table("P (language=en) (SVM)", "P (language=nl) (SVM)"), "en", "nl"));
        assertThat(suffixed.texts("Language")).containsExactly("en", "nl");
        MemoryTable plain = example(table("English", "Dutch"), "en", "nl");
        assertRefused(() -> Judged.of(plain), "appends the class probabilities");
        assertThat(Judged.of(plain, null, options("language", 0.7, "Dutch", "English"))
                        .numbers("AUC"))
                .containsExactly(0.75);
        assertRefused(
                () -> Judged.of(table("P (language=en)", "P (language=nl)", "P (language=en) (#1)")), "two predictors");
    }

    @Test
    void impossibleNumbersAreRefused() {
        assertRefused(() -> Judged.of(example().add("en", 90.0, 10.0)), "Row 5", "holds 90.0");
        assertRefused(() -> Judged.of(example().add("en", -0.1, 0.5)), "between 0 and 1");
        assertRefused(() -> Judged.of(example(), null, options("language", 70)), "threshold is 70");
    }

    private static MemoryTable placed() {
        return table("P (language=en)", "P (language=nl)", "PCA dimension 0", "PCA dimension 1");
    }

    @Test
    void theGridNeedsOnlyThePredictedLanguage() {
        var grid = new MemoryTable(Columns.of(
                        Column.number("PCA dimension 1"),
                        Column.number("PCA dimension 0"),
                        Column.text("Prediction (language)")))
                .add(0, 0, "en")
                .add(0, 3, "nl")
                .add(5, 0, "English")
                .add(5, 3, "de");
        MemoryTable table = placed().add("nl", 0.9, 0.1, 1, 2).add("en", 0.8, 0.2, NA, 2);
        Judged judged = Judged.of(table, grid);
        var rows = new Predictions(table.columns(), "language", Probabilities.choose(table.columns(), List.of()));
        assertThat(rows.read(table, axes(table), warning -> {})).containsExactly(new Point(1, 2, 1));
        assertThat(regions(table, grid)).containsExactly(new Point(0, 0, 0), new Point(3, 0, 1), new Point(0, 5, 0));
        assertThat(judged.numbers("n")).containsExactly(1, 1);
        assertThat(String.join("\n", judged.warnings())).contains("plot leaves out 1 row", "leaves out 1 grid row");
    }

    @Test
    void roundingNoiseDecidesNothing() {
        double noise = 3e-14;
        MemoryTable table = placed();
        for (int x = 0; x < 2; x++) {
            table.add("en", 0.5 + noise, 0.5 - noise, x, 0).add("nl", 0.5 - noise, 0.5 + noise, x, 1);
        }
        Judged judged = Judged.of(table, table);
        assertThat(judged.numbers("AUC")).containsExactly(0.5);
        assertThat(judged.numbers("Predicted")).containsExactly(4, 0);
        assertThat(regions(table, table)).extracting(Point::language).containsOnly(Point.NONE);
    }

    @Test
    void whatIsNoGridIsRefused() {
        MemoryTable documents =
                placed().add("en", 0.9, 0.1, 1, 2).add("nl", 0.2, 0.8, 2, 5).add("nl", 0.3, 0.7, 3, 4);
        assertRefused(() -> Judged.of(documents, documents), "is no grid", "Cross Joiner");
        assertRefused(() -> Judged.of(documents, example()), "grid needs the numeric columns");
        assertRefused(() -> Judged.of(documents, table("PCA dimension 0", "PCA dimension 1")), "through a predictor");
        assertRefused(() -> Judged.of(example(), documents), "no components");
        assertThat(Judged.of(documents, placed()).warnings()).anyMatch(warning -> warning.contains("no regions"));
    }
}
