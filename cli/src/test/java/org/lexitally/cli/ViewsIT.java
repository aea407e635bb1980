package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pages that commands write, in a browser. A node's view is the same page. */
@EnabledIf(value = "org.lexitally.cli.Browser#isInstalled", disabledReason = "The PATH lacks chromium or chromedriver.")
class ViewsIT {
    /** It would end a script, open a comment and ask for a file. */
    private static final String MARKUP = "</script><!--<img src=x>&amp;";

    private static final String FOREST = "figure:nth-of-type(1) ";
    private static final String HEAT_MAP = "figure:nth-of-type(2) ";
    private static final String NAMES = "td:first-child";

    /** The narrowest window in which no view has to be scrolled sideways. */
    private static final int NARROW = 700;

    private static Browser browser;

    @TempDir
    Path folder;

    private String address = "";

    @BeforeAll
    static void start() throws IOException {
        browser = new Browser();
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    @BeforeEach
    void widen() {
        browser.resize(1300);
    }

    @AfterEach
    void thePageFitsIsCleanAndAskedNobodyElse() {
        browser.resize(NARROW);
        assertThat(browser.isTooWide()).isFalse();
        assertThat(browser.errors()).isEmpty();
        assertThat(browser.requests())
                .filteredOn(url -> !url.startsWith("data:"))
                .isNotEmpty()
                .allMatch(url -> url.startsWith(address));
        assertThat(browser.texts("img")).isEmpty();
        assertThat(browser.visibleText()).as("The page's data").doesNotContain("{\"");
    }

    /** In the arguments, {@code ~} stands for the test's folder, and {@code @} for that of the test workflows. */
    private void open(String table, String arguments) {
        Path page = folder.resolve("page.html");
        String line = arguments.replace("@", System.getProperty("lexitally.root") + "/test-workflows/");
        Ran.of(table, Ran.words(line + " --page-out ~/page.html", folder)).expecting(0);
        address = page.toUri().toString();
        browser.open(address);
    }

    private static String joined(int count, String separator, IntFunction<String> each) {
        return IntStream.range(0, count).mapToObj(each).collect(Collectors.joining(separator));
    }

    /** Two raters agree fully on v0 to v192. On the last variable, r and ICC(3,1) are 4 / 5. */
    @Test
    void everyVariableOfAForestPlotAndAHeatMapCanBeReached() {
        int[] last = {1, 2, 3, 4, 1, 3, 2, 4};
        open(
                "target,rater," + joined(193, ",", v -> "v" + v) + "," + MARKUP + "\n"
                        + joined(
                                8,
                                "\n",
                                row -> "t" + row % 4 + (row < 4 ? ",Ann," : ",Bo,") + (row % 4 + ",").repeat(193)
                                        + last[row]),
                "agreement -");
        assertThat(browser.texts(FOREST + NAMES)).hasSize(100).startsWith("v0", "v1");

        browser.scrollTo(browser.find(FOREST + "tbody tr:nth-child(80)"));
        assertThat(browser.top(FOREST + "thead")).isZero();
        assertThat(browser.texts(FOREST + "thead .bands span")).contains("excellent");

        browser.click(browser.find("button", "Next page (94 more)"));
        assertThat(browser.texts(FOREST + NAMES)).hasSize(94).endsWith("v192", MARKUP);

        browser.click(browser.find("button", "Estimate"));
        assertThat(browser.texts(FOREST + NAMES)).startsWith(MARKUP, "v0");
        assertThat(browser.hover(FOREST + ".marker"))
                .startsWith(MARKUP + "\nICC(3,1)")
                .contains(": 0.80");
        assertThat(browser.across(FOREST + ".marker", FOREST + ".axis > svg"))
                .as("The mark is at its tick")
                .isCloseTo(
                        browser.across(FOREST + ".many svg:nth-last-child(2) path", FOREST + ".axis > svg"),
                        within(0.005));
        assertThat(browser.texts(FOREST + ".many text")).endsWith("0.8", "1.0");

        browser.click(browser.find("button", "Estimate"));
        assertThat(browser.texts(FOREST + NAMES)).startsWith("v0");

        browser.click(browser.find(".contents button"));
        assertThat(browser.top(HEAT_MAP + "h3")).isCloseTo(0, within(1.0));
        browser.type(HEAT_MAP + "[type=search]", "IMG, v192");
        assertThat(browser.texts(HEAT_MAP + NAMES)).containsExactly("v192", MARKUP);
        assertThat(browser.hover(HEAT_MAP + "tr:nth-child(2) td.number")).isEqualTo(MARKUP + "\nAnn – Bo: 0.80");
    }

    @Test
    void anEffectBeyondTheAxisKeepsItsRatersColour() {
        open(
                "target,rater,joy\n"
                        + joined(
                                12,
                                "\n",
                                row -> "t" + row % 4 + ",r" + row / 4 + "," + (row / 8 * 100 + row * row % 7)),
                "differences --reference r0 -");
        assertThat(browser.texts("td:nth-child(2)")).containsExactly("r1", "r2");
        assertThat(browser.find("tr:nth-child(2) .beyond").getCssValue("fill")).isEqualTo("rgb(230, 159, 0)");
    }

    @Test
    void aMenuPicksOneGroupWhoseLongNameIsWhole() {
        String name = "Those who were asked to write about a time when they had been very proud of " + MARKUP;
        List<String> groups = List.of("control", name, "مجموعة");
        open(
                "group,joy,fear,anger\n"
                        + joined(12, "\n", row -> groups.get(row % 3) + "," + row + "," + row % 5 + "," + row % 7),
                "compare --group group --reference control --columns joy,fear,anger -");
        assertThat(browser.texts("figure td:nth-child(2)")).hasSize(6);
        assertThat(browser.texts("figure [dir=rtl]")).containsOnly("مجموعة");
        browser.click(browser.find("option", name));
        assertThat(browser.texts("figure td:nth-child(2)")).containsExactly(name, name, name);
        browser.type("figure [type=search]", "fear");
        assertThat(browser.texts("figure td:nth-child(-n+2)")).containsExactly("fear", name);
    }

    @Test
    void everyAccountHasAPanelAndAVerdict() {
        var random = new Random(1);
        open(
                "subject,order,target,likes\n"
                        + joined(
                                15 * 200,
                                "\n",
                                row -> (row < 2800 ? "a" + row / 200 : MARKUP) + "," + row + "," + random.nextInt(2)
                                        + "," + (1 + random.nextInt(9))),
                "matching-law --behavior target --block-size 20 --permutations 99 -");
        assertThat(browser.texts(".table " + NAMES)).hasSize(15);
        assertThat(browser.texts("section h4")).hasSize(12);

        browser.type("figure [type=search]", "img");
        assertThat(browser.texts("section h4")).containsExactly(MARKUP);
        assertThat(browser.texts("section p").get(1)).matches("Baseline \\S+ \\[\\S+, \\S+]: no different from chance");
        assertThat(browser.texts("section p").get(2)).isEqualTo("10 blocks, and 0 dropped");
        assertThat(browser.hover("section .marker")).matches("(?s).*reinforcer ratio: -?\\d.*behavior ratio: -?\\d.*");

        browser.click(browser.find("label", "Block"));
        assertThat(browser.texts("section .marker")).isEmpty();
    }

    @Test
    void aTableOfTextsSortsItsNumbersAsNumbers() {
        open(
                "group,text\n"
                        + joined(4, "\n", row -> "g" + row + "," + "tea ".repeat(new int[] {9, 1200, 80, 100}[row])),
                "words --language en --group group -");
        browser.click(browser.find(".table th:nth-child(3) button"));
        assertThat(browser.texts(".table td:nth-child(3)"))
                .extracting(cell -> Integer.valueOf(cell.replace(",", "")))
                .hasSizeGreaterThan(2)
                .isSorted();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            themes --only-language en @extract-themes/data/diaries.csv                                    | section .marker | Eigenvalue: \\d
            calibrate --scale 1..5 --group group @calibrate-scores/data/scores.csv                        | td .marker      | Calibrated
            separability --grid @judge-predictions/data/grid.csv @judge-predictions/data/predictions.csv  | section .marker | dimension 0: 0.2\\s
            arc --dictionary @narrative-arc/data/words.csv --group genre @narrative-arc/data/stories.csv  | section .marker | Scaled rate: \\d
            words --group stressed @word-statistics/data/posts.csv                                        | td.marks        | More in
            equivalence @test-equivalence/data/scores.csv                                                 | section .marker | : -?\\d
            standardize --group language @test-equivalence/data/scores.csv                                | td .marker      | Before: median \\d
            compare --group language @test-equivalence/data/scores.csv                                    | td .marker      | interval: -?\\d
            """)
    void everyOtherPlotShowsItsValuesOnHover(String command, String mark, String expected) {
        open("", command);
        assertThat(browser.hover(mark)).containsPattern(expected);
    }

    private void openMatches(String texts, String flags) throws IOException {
        Files.writeString(folder.resolve("d.csv"), """
                Category,Entry,Weight
                article,the,1
                food,hot dog,1
                pet,dog,2.5
                <!--<img src=x &amp;,sad,1
                """);
        open("id,text\n" + texts, "matches --dictionary ~/d.csv --language en " + flags + "-");
    }

    @Test
    void matchesAreMarkedWithTheirWeightsAndScores() throws IOException {
        openMatches(
                "p7,the hot dog barks\n" + MARKUP + ",not sad " + MARKUP + "\np9,RT سلام عليكم يا صديقي\n",
                "--show-negated ");
        browser.find("article");
        assertThat(browser.texts("article:first-child h2 > *"))
                .containsExactly("id p7", "Row0", "en", "4 words", "food 25%", "pet 62.5%");
        assertThat(browser.texts("mark")).containsExactly("hot ", "dog", "sad");
        assertThat(browser.hover("mark[data-weight='2.5']")).isEqualTo("hot dog, weight 1: food\ndog, weight 2.5: pet");
        assertThat(browser.hover("mark.negated")).isEqualTo("sad, weight 1, negated by not: <!--<img src=x &amp;");
        assertThat(browser.texts("article p")).contains("not sad " + MARKUP);
        assertThat(browser.texts("p[dir=rtl]")).singleElement().asString().startsWith("RT");

        browser.click(browser.find("button", "All"));
        assertThat(browser.texts("mark")).startsWith("the");

        browser.type("[type=search]", "hot d");
        browser.find("strong/mark", "d");
        assertThat(browser.texts("mark[data-weight]"))
                .as("A match shows its weight once")
                .containsExactly("og");
    }

    @Test
    void aLongTextOpensWhereTheWordIsAndGrowsToItsWholeLength() throws IOException {
        String text = "été ".repeat(5000) + "Zébra" + " tea".repeat(1000);
        openMatches("p1," + text + "\np2,tea\n", "");
        browser.type("[type=search]", "zebra");
        browser.find("span", "1 to 1 of 1");
        browser.find("article/p/strong", "Zébra");
        assertThat(browser.texts("article p").get(0)).hasSizeLessThan(4000);
        browser.click(browser.find("article p button"));
        browser.click(browser.find("article p button"));
        assertThat(browser.texts("article p")).containsExactly(text);
    }

    @Test
    void aServedViewFindsAnyTextAndAsksOnlyForWhatItShows() throws IOException {
        try (var server = new ServedMatches(
                2500,
                row -> "tea ".repeat(99)
                        + (row == 1700 ? "zebra" : row % 1000 == 999 ? "sad" : "tea")
                        + (row == 1999 ? " sad" : ""))) {
            address = server.address();
            browser.open(address);
            browser.find("bdi", "id p24");
            assertThat(server.parts.size()).isGreaterThan(4);
            assertThat(server.asked).containsExactlyInAnyOrder("texts-0.json", "matches-0.json");

            browser.type("[aria-label=Page]", "100\n");
            browser.find("bdi", "id p2499");

            browser.type("[type=search]", "p170");
            browser.find("span", "1 to 11 of 11");
            browser.find("article[1]/h2/bdi", "id p170");

            browser.type("[type=search]", "ZEBRA");
            browser.find("article[1]/h2/bdi", "id p1700");

            browser.type("[type=search]", "");
            browser.click(browser.find("option", "sad"));
            browser.type("[name=from]", "0.5");
            browser.find("span", "1 to 2 of 2");
            browser.find("article[last()]/h2/bdi", "id p999");
            assertThat(browser.texts("article h2 button")).containsExactly("sad 1.98%", "sad 1%");
        }
    }
}
