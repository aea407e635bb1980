package org.lexitally.engine.ops.study.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.study.sample.ValidationSample.Stratification;

class ValidationSampleTest {
    private static final Columns COLUMNS = Columns.of(Column.text("text"), Column.number("score"));

    private final List<String> warnings = new ArrayList<>();

    /** Sorted by score. {@code 3x0 2x1} is three rows that score 0, and two that score 1. */
    private static MemoryTable scored(String runs) {
        var table = new MemoryTable(COLUMNS);
        for (String run : runs.split(" ")) {
            String[] parts = run.split("x");
            for (int i = 0; i < Integer.parseInt(parts[0]); i++) {
                table.add("post " + table.rows().size(), Double.valueOf(parts[1]));
            }
        }
        return table;
    }

    private static Settings options(int size, Stratification strata, int bands, Allocation allocation, long seed) {
        return Settings.DEFAULTS
                .with(ValidationSample.TEXT_COLUMN, "text")
                .with(ValidationSample.SIZE, size)
                .with(ValidationSample.STRATIFY, strata)
                .with(ValidationSample.SCORE, "score")
                .with(ValidationSample.CATEGORY, "score")
                .with(ValidationSample.BANDS, bands)
                .with(ValidationSample.ALLOCATION, allocation)
                .with(ValidationSample.SEED, (int) seed);
    }

    private Run.Result draw(Table table, Settings options) {
        Run.Result result = Run.of(ValidationSample.OPERATION)
                .with(ValidationSample.TEXTS, table)
                .with(options)
                .execute();
        warnings.addAll(result.warnings());
        return result;
    }

    private Run.Result draw(Table table, int size, long seed) {
        return draw(table, options(size, Stratification.NONE, 5, Allocation.PROPORTIONAL, seed));
    }

    /** The key's columns are Item, Stratum, Sampling Weight, text and score. */
    private static <T> List<T> key(Run.Result sample, Function<Row, T> cell) {
        return sample.table(ValidationSample.KEY).rows().stream().map(cell).toList();
    }

    private static List<String> sheet(Run.Result sample, String rater) {
        List<String> lines = new ArrayList<>();
        sample.table(ValidationSample.SHEETS).read(row -> {
            assertThat(row.text(3)).isNull();
            if (row.text(0).equals(rater)) {
                lines.add(row.text(1) + " " + row.text(2));
            }
        });
        return lines;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            900x0 100x1             | CATEGORY | 5 | PROPORTIONAL | 50 | {0.0=45, 1.0=5}
            900x0 100x1             | CATEGORY | 5 | EQUAL        | 50 | {0.0=25, 1.0=25}
            90x0 3x1 40x2           | CATEGORY | 5 | EQUAL        | 31 | {0.0=14, 1.0=3, 2.0=14}
            55x0 28x1 17x2          | CATEGORY | 5 | PROPORTIONAL | 10 | {0.0=5, 1.0=3, 2.0=2}
            5x1 5x2 5x3 5x4 5x5 5x6 | SCORE    | 3 | PROPORTIONAL | 9  | {1 to 2=3, 3 to 4=3, 5 to 6=3}
            2x-2 2x-1 90x0 3x1 3x2  | SCORE    | 3 | EQUAL        | 9  | {-2 to -1=3, 0=3, 1 to 2=3}
            90x0 2x1 2x2 2x3 2x4    | SCORE    | 3 | EQUAL        | 9  | {0=3, 1 to 2=3, 3 to 4=3}
            9x-0 9x0 9x0.5          | SCORE    | 5 | EQUAL        | 8  | {0=4, 0.5=4}
            5x0.5319 5x0.876 9x2.5  | SCORE    | 2 | EQUAL        | 8  | {0.53 to 0.88=4, 2.5=4}
            9x-0.0012 9x0.0014      | SCORE    | 2 | EQUAL        | 8  | {-0.001=4, 0.001=4}
            """)
    void eachStratumGetsItsShare(
            String runs, Stratification strata, int bands, Allocation allocation, int size, String shares) {
        MemoryTable table = scored(runs);
        Run.Result sample = draw(table, options(size, strata, bands, allocation, 1));
        Map<String, Integer> drawn = new TreeMap<>();
        sample.table(ValidationSample.KEY).read(item -> drawn.merge(item.text(1), 1, Integer::sum));
        assertThat(drawn).hasToString(shares);
        assertThat(key(sample, item -> item.number(2)).stream()
                        .mapToDouble(weight -> weight)
                        .sum())
                .isCloseTo(table.rows().size(), within(1e-9));
        assertThat(warnings).isEmpty();
    }

    @Test
    void everySheetHasTheKeysTextsUnderTheKeysIds() {
        Run.Result sample = draw(scored("50x0"), 12, 1);
        List<String> lines = key(sample, item -> item.text(0) + " " + item.text(3));
        assertThat(lines).hasSize(12).isSorted().allMatch(line -> line.matches("[A-Z]{4}-\\d\\d post \\d+"));
        assertThat(sheet(sample, "Rater 1")).isEqualTo(lines).isEqualTo(sheet(sample, "Rater 2"));
        assertThat(Guess.target(ValidationSample.SHEET_COLUMNS)).contains("Item");
        assertThat(Guess.rater(ValidationSample.SHEET_COLUMNS)).contains("Rater");
    }

    @Test
    void ratersMayGetTheSameItemsInOrdersOfTheirOwn() {
        Run.Result sample = draw(
                scored("50x0"),
                options(20, Stratification.NONE, 5, Allocation.EQUAL, 1).with(ValidationSample.SHUFFLE, true));
        assertThat(sheet(sample, "Rater 1"))
                .isNotEqualTo(sheet(sample, "Rater 2"))
                .containsExactlyInAnyOrderElementsOf(sheet(sample, "Rater 2"));
    }

    @Test
    void theSeedDecidesTheSampleAndAnotherSampleHasOtherIds() {
        MemoryTable table = scored("50x0");
        assertThat(sheet(draw(table, 10, 1), "Rater 1")).isEqualTo(sheet(draw(table, 10, 1), "Rater 1"));
        assertThat(key(draw(table, 10, 1), item -> item.text(0)))
                .doesNotContainAnyElementsOf(key(draw(table, 10, 2), item -> item.text(0)));
    }

    /** Each of the 8 rows is drawn half the time, to one of 4 places: 500 times in 4,000, with an SD of 21. */
    @Test
    void everyRowIsAsLikelyAtEveryPlaceWhateverItsScore() {
        MemoryTable table = scored("4x0 4x1");
        Map<String, Integer> counts = new HashMap<>();
        for (int seed = 0; seed < 4000; seed++) {
            draw(table, options(4, Stratification.SCORE, 2, Allocation.EQUAL, seed))
                    .table(ValidationSample.KEY)
                    .read(item -> counts.merge(item.text(0).substring(5) + item.text(3), 1, Integer::sum));
        }
        assertThat(counts.values()).hasSize(32).allMatch(count -> Math.abs(count - 500) < 85);
    }

    @Property(tries = 100, seed = "8")
    void aSampleHasItsSizeAndNoRowTwice(
            @ForAll long seed, @ForAll Stratification strata, @ForAll Allocation allocation) {
        var random = new Random(seed);
        var table = new MemoryTable(COLUMNS);
        IntStream.range(0, random.nextInt(60))
                .forEach(i -> table.add("post " + i, random.nextInt(3) * random.nextInt(4)));
        int size = 6 + random.nextInt(40);
        int bands = 1 + random.nextInt(6);
        Run.Result sample = draw(table, options(size, strata, bands, allocation, seed));
        assertThat(key(sample, item -> item.text(3)))
                .hasSize(Math.min(size, table.rows().size()))
                .doesNotHaveDuplicates();
        assertThat(Set.copyOf(key(sample, item -> item.text(1))))
                .hasSizeLessThanOrEqualTo(strata == Stratification.SCORE ? bands : 6);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=1+1",
                "+31 is the code",
                "-so sad-",
                "@ann hello",
                " \t=A1",
                "\u200b=A1",
                "＝A1",
                "007",
                "1/2",
                "50%",
                "$5",
                "1e5",
                "5 pm",
                "March 5",
                "3 août",
                "TRUE",
                "#N/A"
            })
    void whatASpreadsheetWouldChangeGetsAnApostropheOnTheSheetsAlone(String text) {
        Run.Result sample = draw(new MemoryTable(COLUMNS).add(text, 1), 1, 1);
        assertThat(sheet(sample, "Rater 1").get(0)).endsWith("-1 '" + text);
        assertThat(key(sample, item -> item.text(3))).containsExactly(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Good = bad",
                "10/10 would go again",
                "#joy",
                "true story",
                ":-)",
                "\"Fine\", she said",
                "May",
                "好"
            })
    void otherTextsStayAsTheyAre(String text) {
        assertThat(SheetText.of(text)).isEqualTo(text);
    }

    @Test
    void rowsThatCannotBeDrawnAndStrataThatGetNothingAreReported() {
        draw(
                scored("99x0 1x1 1xNaN").add(" ", 1).add(null, 1),
                options(10, Stratification.SCORE, 5, Allocation.PROPORTIONAL, 1));
        assertThat(warnings)
                .containsExactly(
                        "2 rows have no text, and cannot be drawn.",
                        "1 row has no value in column \"score\", and cannot be drawn.",
                        "These strata are too small for a share of the sample: \"1\". Draw more texts, or equally many from each stratum.");
    }

    @ParameterizedTest
    @EnumSource(Stratification.class)
    void anEmptyTableGivesAnEmptySample(Stratification strata) {
        Run.Result sample = draw(new MemoryTable(COLUMNS), options(10, strata, 5, Allocation.PROPORTIONAL, 1));
        assertThat(sheet(sample, "Rater 1")).isEmpty();
        assertThat(warnings).containsExactly("The sample has 0 texts and not 10, since the table has no more to draw.");
    }

    @Test
    void whereNamesClashTheKeyKeepsItsOwn() {
        var input = COLUMNS.plus(Columns.of(Column.integer("Item")));
        assertThat(draw(new MemoryTable(input), 5, 1)
                        .table(ValidationSample.KEY)
                        .columns()
                        .names())
                .containsExactly("Item", "Stratum", "Sampling Weight", "text", "score", "Item (#1)");
    }

    @Test
    void mistakesNameTheirCause() {
        var byScore = options(5, Stratification.SCORE, 5, Allocation.EQUAL, 1);
        assertThatThrownBy(() -> draw(scored("1x0"), 0, 1)).hasMessageStartingWith("\"Sample size\" is 0.");
        assertThatThrownBy(
                        () -> draw(scored("1x0 1x1 1x2"), options(2, Stratification.CATEGORY, 5, Allocation.EQUAL, 1)))
                .hasMessageContaining("more categories than the sample's 2 texts");
        assertThatThrownBy(() -> draw(new MemoryTable(Columns.of(Column.text("text"), Column.text("score"))), byScore))
                .hasMessageContaining("does not hold numbers");
        assertThatThrownBy(() -> draw(new MemoryTable(Columns.of(new Column("text", ColumnType.DOCUMENT))), byScore))
                .hasMessageContaining("does not hold strings");
        assertThatThrownBy(() -> draw(new MemoryTable(Columns.of(Column.text("text"))), byScore))
                .hasMessageContaining("no column \"score\"");
    }
}
