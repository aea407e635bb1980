package org.lexitally.engine.ops.score.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lexitally.engine.ops.Texts.assertNear;
import static org.lexitally.engine.ops.Texts.assertRefused;
import static org.lexitally.engine.ops.Texts.lines;
import static org.lexitally.engine.ops.Texts.numbers;
import static org.lexitally.engine.ops.score.words.WordStatistics.GROUP;
import static org.lexitally.engine.ops.score.words.WordStatistics.LONGEST_PHRASE;
import static org.lexitally.engine.ops.score.words.WordStatistics.MIN_ASSOCIATION;
import static org.lexitally.engine.ops.score.words.WordStatistics.MIN_COUNT;
import static org.lexitally.engine.ops.score.words.WordStatistics.MIN_PHRASE_COUNT;
import static org.lexitally.engine.ops.score.words.WordStatistics.REFERENCE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.ops.Texts;
import org.lexitally.engine.scoring.CompiledDictionary;
import org.lexitally.engine.text.StopWords;

/**
 * Counts can be checked by eye. G2 and p are from quanteda.textstats 0.97.2, {@code textstat_keyness(x, target, measure =
 * "lr")}, adjusted p from R's {@code p.adjust(p, "BH")}, and log ratios from metafor's {@code escalc("RR", add = 0)} over
 * ln 2, with 0.5 for a count of 0.
 */
class WordStatisticsTest {
    private static final Columns COLUMNS = Texts.COLUMNS.plus(Columns.of(Column.text("group")));
    private static final String IN_A =
            "tired. ".repeat(10) + "fun. ".repeat(4) + "day. ".repeat(3) + "the. ".repeat(133);
    private static final String IN_B =
            "tired. ".repeat(40) + "alone. ".repeat(6) + "fun. day. day. " + "the. ".repeat(51);

    private final List<String> warnings = new ArrayList<>();

    /** From rows of text, language and group, separated by bars. */
    private static MemoryTable table(String... rows) {
        var table = new MemoryTable(COLUMNS);
        for (String row : rows) {
            table.add((Object[]) row.split("\\|", -1));
        }
        return table;
    }

    private static Run on(Table texts) {
        return Texts.run(WordStatistics.OPERATION, texts);
    }

    private static Run grouped(String... rows) {
        return on(table(rows)).with(GROUP, "group");
    }

    private static Run allPhrases(Run run) {
        return run.with(MIN_PHRASE_COUNT, 1).with(MIN_ASSOCIATION, -1.0);
    }

    private Table words(Run run) {
        Run.Result result = run.execute(WordStatistics.WORDS);
        warnings.addAll(result.warnings());
        return result.table(WordStatistics.WORDS);
    }

    private List<String> phrases(Run run) {
        return lines(words(run), "Words", "Word").stream()
                .filter(line -> !line.startsWith("1"))
                .map(line -> line.substring(2))
                .toList();
    }

    @Test
    void wordsAreCountedInEachLanguageHoweverItIsNamed() {
        Table words = words(on(table("Die Katze, die|de|", "The cats die|EN |", "the THE|English|")));
        assertThat(lines(words, "Language", "Word", "Count", "Texts"))
                .containsExactly("de|die|2|1", "de|katze|1|1", "en|the|3|2", "en|cats|1|1", "en|die|1|1");
        assertNear(numbers(words, "Percent"), 200 / 3.0, 100 / 3.0, 60, 20, 20);
        assertThat(warnings).isEmpty();
    }

    @Test
    void keynessIsQuantedasWhateverOtherLanguagesHold() {
        Table words = words(grouped(IN_A + "|en|a", IN_B + "|en|b"));
        assertThat(lines(words, "Word", "Group", "Reference", "Group Count", "Reference Count"))
                .containsExactly("tired|b|a|40|10", "alone|b|a|6|0", "day|b|a|2|3", "fun|b|a|1|4", "the|b|a|51|133");
        double[] g2 = {42.1198708288521, 7.31269844170612, -5.00000041e-7, -0.220258346174313, -43.9817748146538};
        assertNear(numbers(words, "G2"), g2);
        assertNear(
                numbers(words, "p"),
                8.584644e-11,
                6.84690341168592e-3,
                0.999435810440268,
                0.638843142031429,
                3.31448e-11);
        assertNear(
                numbers(words, "Adjusted p"),
                2.14616e-10,
                0.0114115056861432,
                0.999435810440268,
                0.798553927539287,
                1.65724e-10);
        assertNear(
                numbers(words, "Log Ratio"),
                2.58496250072116,
                4.16992500144231,
                0,
                -1.41503749927884,
                -0.79789459280854);
        assertNear(
                numbers(words, "Lower"),
                1.65427542474968,
                0.02380507468106,
                -2.55531853307617,
                -4.55527766819648,
                -1.08708768923813);
        assertNear(
                numbers(words, "Upper"),
                3.51564957669263,
                8.31604492820357,
                2.55531853307617,
                1.72520266963879,
                -0.50870149637895);
        assertThat(lines(words, "Note")).containsExactly("", "The log ratio takes 0 as 0.5.", "", "", "");
        assertThat(warnings).isEmpty();
        Table mixed = words(grouped("the fun day|nl|a", IN_A + "|en|a", IN_B + "|en|b", "tired tired|nl|b"));
        assertNear(Arrays.copyOf(numbers(mixed, "G2"), 5), g2);
    }

    @Test
    void aMinimumCountHidesRowsAndKeepsTheTotals() {
        Table words = words(
                grouped(IN_A + "|en|a", IN_B + "|en|b").with(MIN_COUNT, 50).with(REFERENCE, "B"));
        assertThat(lines(words, "Word", "Group")).containsExactly("the|a", "tired|a");
        assertNear(numbers(words, "G2"), 43.9817748146538, -42.1198708288521);
    }

    @Test
    void ofThreeGroupsEachIsComparedWithTheOthersOrWithTheReference() {
        String[] rows = {"we we|en|a", "we you|en|b", "we we we|en|c"};
        String[] shown = {"Word", "Group", "Reference", "Group Count", "Reference Count", "Reference Texts"};
        assertThat(lines(words(grouped(rows)), shown))
                .hasSize(6)
                .contains("we|a|All others|2|4|2", "you|b|All others|1|0|0");
        assertThat(lines(words(grouped(rows).with(REFERENCE, "a")), shown))
                .containsExactly("you|b|a|1|0|0", "we|b|a|1|2|1", "we|c|a|3|2|1");
    }

    @Test
    void aLanguageWithOneGroupKeepsItsRowsWithoutStatistics() {
        Table words = words(grouped("we are|en|a", "you are|en|b", "wij|nl|a", "they are|en|", " |en|b"));
        assertThat(lines(words, "Language", "Word", "Count", "G2", "Log Ratio"))
                .hasSize(4)
                .endsWith("nl|wij|1||");
        assertThat(warnings)
                .containsExactly(
                        "1 text has no group, and is left out.",
                        "1 row has no text, and is left out.",
                        "A group or its reference has no words in 1 language (\"nl\"), so G2 and the log ratio are"
                                + " missing there.");
    }

    @Test
    void groupsThatDifferInCaseOrSpacesAreOne() {
        assertThat(lines(
                        words(grouped("we we|en|no", "we|en| No ", "we|en|no", "we we|en|yes")),
                        "Reference",
                        "Reference Count"))
                .containsExactly("no|4");
    }

    @Test
    void wordsThatKeepCompanyAreACollocation() {
        Table words =
                words(on(Texts.in("en", "panic attack. ".repeat(5) + "it is. ".repeat(5) + "it. is. ".repeat(15))));
        assertThat(lines(words, "Word", "Count"))
                .containsExactly("is|20", "it|20", "attack|5", "panic|5", "panic attack|5");
        assertThat(numbers(words, "Association")[4]).isCloseTo(1, within(1e-12));
    }

    @Test
    void aPhraseIsAsStrongAsItsWeakestCut() {
        // In 8 words, "x y" | "z" gives ln(8 / 4) / ln 8, and "x" | "y z" gives 1.
        Table words = words(allPhrases(on(Texts.in("en", "x y z. z. z. z. q. q"))));
        assertThat(numbers(words, "Association")[lines(words, "Word").indexOf("x y z")])
                .isCloseTo(1 / 3.0, within(1e-12));
    }

    @Test
    void aPhraseEndsAtPunctuationAndAtTheEndOfItsText() {
        Table texts = Texts.in("en", "a. B, c - d (e) f 😀 g' h- i 'j k", "l m");
        assertThat(phrases(allPhrases(on(texts)))).containsExactly("j k", "l m");
    }

    @Test
    void aPhraseHoldsAnElidedWord() {
        assertThat(phrases(allPhrases(on(Texts.in("fr", "Crise d’angoisse")))))
                .containsExactly("crise d", "crise d'angoisse", "d'angoisse");
    }

    @Test
    void aNumberWithASpaceIsOneWordOfItsPhrase() {
        assertThat(lines(words(allPhrases(on(Texts.in("fr", "10\u202f000 euros")))), "Word", "Words", "Association"))
                .containsExactly("10 000|1|", "10 000 euros|2|1", "euros|1|");
    }

    @Test
    void stopWordsCountNowhere() {
        Table words = words(allPhrases(on(Texts.in("en", "fear of dark rooms"))).with(StopWords.DROP_BUILT_IN, true));
        assertThat(lines(words, "Word")).containsExactly("dark", "dark rooms", "fear", "rooms");
        assertThat(numbers(words, "Percent")[0]).isCloseTo(100 / 3.0, within(1e-12));
    }

    @Test
    void aDictionaryTellsTheCategoriesInEachLanguage() {
        Dictionary dictionary =
                Typed.table("fear|panic*||en", "body|panic attack||en", "harm|attack||en", "harm|panic||en");
        Table words = words(allPhrases(
                Texts.run(WordStatistics.OPERATION, table("panic attack now|en|", "panic|nl|"), dictionary)));
        assertThat(lines(words, "Language", "Word", "Categories"))
                .containsExactly(
                        "en|attack|harm",
                        "en|attack now|",
                        "en|now|",
                        "en|panic|fear, harm",
                        "en|panic attack|body",
                        "en|panic attack now|",
                        "nl|panic|");
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("no dictionary (\"nl\"), so the categories are missing");
    }

    @Test
    void everyListedTermMatchesItsTextAsAnEntry() {
        Map.of(
                        "en", "We can't go on, Dr. Who said in the U.S. today",
                        "fr", "Qu'a-t-il dit de l'eau froide",
                        "pt", "Eu amo-te muito",
                        "ro", "Li s-a spus într-o zi",
                        "de", "Große Straße übermorgen",
                        "zh", "特朗普今天访问联合国")
                .forEach((language, text) -> {
                    List<String> terms = lines(words(allPhrases(on(Texts.in(language, text)))), "Word");
                    assertThat(terms)
                            .hasSizeGreaterThan(4)
                            .allSatisfy(term -> assertThat(CompiledDictionary.of(Typed.table("x|" + term))
                                            .matches(text, language))
                                    .isNotEmpty());
                });
    }

    @Test
    void theViewHasThePlotTheSizesAndTheMethods() {
        Run.Result result = grouped(IN_A + "|en|<a>", IN_B + "|en|b").execute(WordStatistics.PAGE, WordStatistics.PLOT);
        assertThat(result.text(WordStatistics.PAGE))
                .contains("&lt;a&gt;", ">150<", "Dunning")
                .doesNotContain("<a>");
        assertThat(result.plot(WordStatistics.PLOT).title()).contains("mark each group");
        assertThat(result.fact(Methods.PARAGRAPH).orElseThrow()).contains("compared with the group <a>", "95% Wald");
    }

    @Test
    void theViewsBarsShareOneScaleAcrossLanguages() {
        String page = grouped(IN_A + "|en|a", IN_B + "|en|b", "wij wij wij wij jij|nl|a", "jij jij jij jij wij|nl|b")
                .execute(WordStatistics.PAGE)
                .text(WordStatistics.PAGE);
        assertThat(page).contains("\"tired\"", "\"jij\"");
        assertThat(Pattern.compile("\"scale\":\\{[^}]*}")
                        .matcher(page)
                        .results()
                        .map(MatchResult::group)
                        .distinct())
                .hasSize(1);
    }

    @Test
    void textsWithoutWordsGiveAnEmptyTableAndAPlot() {
        Run.Result result = on(Texts.in("en", "...")).execute(WordStatistics.WORDS, WordStatistics.PLOT);
        assertThat(result.table(WordStatistics.WORDS).rows()).isEmpty();
        assertThat(result.warnings()).contains("The texts have no words to count, so the table is empty.");
    }

    @Test
    void mistakesNameTheirSetting() {
        Table texts = table("we|en|a", "you|en|b");
        assertRefused(GROUP, () -> words(grouped("we|en|a", "wij|nl|b"))).contains("within each language");
        assertRefused(GROUP, () -> words(grouped("we|en|a"))).contains("only a");
        assertRefused(GROUP, () -> words(on(texts).with(GROUP, "text")));
        assertRefused(GROUP, () -> words(on(texts).with(REFERENCE, "a")));
        String[] ids = IntStream.range(0, 51).mapToObj(id -> "we|en|" + id).toArray(String[]::new);
        assertRefused(GROUP, () -> words(grouped(ids))).contains("more than 50");
        assertRefused(REFERENCE, () -> words(on(texts).with(GROUP, "group").with(REFERENCE, "c")));
        assertRefused(MIN_COUNT, () -> words(on(texts).with(MIN_COUNT, 0)));
        assertRefused(LONGEST_PHRASE, () -> words(on(texts).with(LONGEST_PHRASE, 6)));
        assertRefused(MIN_ASSOCIATION, () -> words(on(texts).with(MIN_ASSOCIATION, 2.0)));
    }

    @Property(tries = 40, seed = "20")
    void inLittleMemoryAllTermsFromTheStatedCountsAreListedExactly(@ForAll long seed) {
        var random = new Random(seed);
        var texts = new MemoryTable(Texts.COLUMNS);
        Map<String, Integer> counts = new HashMap<>();
        for (int row = 0; row < 200; row++) {
            List<String> text = Stream.generate(() -> "w" + (int) Math.pow(200, random.nextDouble()))
                    .limit(10)
                    .toList();
            texts.add(String.join(" ", text), "en");
            for (int from = 0; from < text.size(); from++) {
                for (int to = from + 1; to <= Math.min(from + 3, text.size()); to++) {
                    counts.merge(String.join(" ", text.subList(from, to)), 1, Integer::sum);
                }
            }
        }
        Operation small = WordStatistics.operation(new CorpusCounter.Limits(2048, 60));
        Run.Result result = allPhrases(Texts.run(small, texts)).execute(WordStatistics.WORDS);
        String[] floors = result.warnings().get(0).split("\\D+", -1);
        assertThat(lines(result.table(WordStatistics.WORDS), "Word", "Count"))
                .hasSizeBetween(20, 120)
                .containsExactlyInAnyOrderElementsOf(counts.keySet().stream()
                        .filter(term -> counts.get(term) >= Integer.parseInt(floors[term.contains(" ") ? 2 : 1]))
                        .map(term -> term + "|" + counts.get(term))
                        .toList());
    }

    @Test
    void aFullCounterStandsForAnyCount() {
        var sketch = new CountSketch(32);
        IntStream.range(0, 70_000).forEach(use -> sketch.add(7));
        assertThat(sketch.atMost(7)).isGreaterThanOrEqualTo(70_000);
    }
}
