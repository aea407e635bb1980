package org.lexitally.engine.ops.score.style;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.Texts.assertNear;
import static org.lexitally.engine.ops.Texts.assertRefused;
import static org.lexitally.engine.ops.Texts.lines;
import static org.lexitally.engine.ops.Texts.numbers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.ops.RandomText;
import org.lexitally.engine.ops.Texts;
import org.lexitally.engine.ops.score.style.StyleMatching.Comparison;

/** Expected values are the formula of Ireland and Pennebaker (2010), on percentages that can be counted by eye. */
class StyleMatchingTest {
    private static final double NA = Double.NaN;
    private static final Columns TURNS = Texts.COLUMNS.plus(Columns.of(Column.text("speaker"), Column.text("chat")));
    private static final Dictionary WORDS = Typed.table("article|the", "negate|not", "food|tea");

    private final List<String> warnings = new ArrayList<>();
    private final MemoryTable turns = new MemoryTable(TURNS);

    private record Result(MemoryTable comparisons, MemoryTable groups) {}

    /** Adds a turn of so many words, which are fillers after these. */
    private void say(String chat, String speaker, String opening, int words) {
        turns.add(opening + " x".repeat(words - opening.split(" ").length), "en", speaker, chat);
    }

    private Result run(Dictionary dictionary, List<String> picked, String group, Comparison comparison) {
        Run.Result result = Texts.run(StyleMatching.OPERATION, turns, dictionary)
                .with(StyleMatching.CATEGORIES, picked)
                .with(StyleMatching.SPEAKER, "speaker")
                .with(StyleMatching.ONE_GROUP, group == null)
                .with(StyleMatching.GROUP, group == null ? "" : group)
                .with(StyleMatching.COMPARISON, comparison)
                .execute();
        warnings.addAll(result.warnings());
        return new Result(result.table(StyleMatching.COMPARISONS), result.table(StyleMatching.GROUPS));
    }

    private Result run(Comparison comparison) {
        return run(WORDS, List.of("article", "negate"), "chat", comparison);
    }

    @Test
    void aSpeakersTurnsArePooledAndNotAveraged() {
        say("1", "Ann", "the the the", 3);
        say("1", "Bo", "the the not", 50);
        say(" 1", "Ann ", "tea", 47);
        Table pairs = run(Comparison.PAIRS).comparisons();
        assertThat(lines(pairs, "Group", "Speaker A", "Speaker B", "WC A", "WC B", "Categories"))
                .containsExactly("1|Ann|Bo|50|50|2");
        assertNear(numbers(pairs, "LSM article"), 1 - 2 / 10.0001);
        assertNear(numbers(pairs, "LSM negate"), 1 - 2 / 2.0001);
        assertNear(numbers(pairs, "LSM"), (2 - 2 / 10.0001 - 2 / 2.0001) / 2);
        assertThat(warnings).isEmpty();
    }

    @Test
    void theRestIsThePooledWordsOfTheOthers() {
        say("1", "Ann", "the", 100);
        say("1", "Bo", "the the", 50);
        say("1", "Cy", "the the the the", 50);
        Result result = run(Comparison.REST);
        assertThat(lines(result.comparisons(), "Speaker", "WC", "WC Rest"))
                .containsExactly("Ann|100|100", "Bo|50|150", "Cy|50|150");
        double[] articles = {1 - 5 / 7.0001, 1 - (4 - 10 / 3.0) / (4 + 10 / 3.0 + 0.0001), 1 - 6 / 10.0001};
        assertNear(numbers(result.comparisons(), "LSM article"), articles);
        assertNear(numbers(result.comparisons(), "LSM negate"), 1, 1, 1);
        assertNear(numbers(result.groups(), "LSM"), (Arrays.stream(articles).sum() + 3) / 6);
        assertThat(lines(result.groups(), "Group", "Speakers", "WC")).containsExactly("1|3|200");
    }

    @Test
    void speakersMeetOnlyWithinTheirGroup() {
        for (String turn : List.of("1 A", "2 A", "1 B", "2 B", "2 C", "3 A")) {
            say(turn.substring(0, 1), turn.substring(2), "the the the", 50);
        }
        Result result = run(Comparison.PAIRS);
        assertThat(lines(result.comparisons(), "Group", "Speaker A", "Speaker B"))
                .containsExactly("1|A|B", "2|A|B", "2|A|C", "2|B|C");
        assertNear(numbers(result.groups(), "LSM"), 1, 1, NA);
        assertThat(warnings)
                .containsExactly(
                        "1 group (\"3\") has only one speaker, so there is no LSM.",
                        "2 comparisons have no stranger of the same language and role in another group, so the baseline is missing.");
        assertThat(lines(run(WORDS, List.of(), null, Comparison.REST).comparisons(), "Group", "Speaker", "WC"))
                .containsExactly("|A|150", "|B|100", "|C|50");
    }

    @Test
    void aSilentSpeakerHasNoMatching() {
        say("1", "Ann", "the", 50);
        turns.add(null, "en", "Bo", "1")
                .add("?!", "en", "Bo", "1")
                .add("the", "en", " ", "1")
                .add("the", "en", "Bo", null);
        assertNear(numbers(run(Comparison.PAIRS).comparisons(), "LSM"), NA);
        assertThat(warnings)
                .containsExactly(
                        "2 rows have no speaker or no group, and were left out.",
                        "1 row has no text, and adds no words.",
                        "1 comparison has a side with no scored words, so LSM is missing.");
    }

    @Test
    void theWordsOfALanguageWithNoDictionaryAreNotKnown() {
        turns.add("the", "en", "Ann", "1").add("de", "nl", "Bo", "1");
        Table rest = run(Typed.table("article|the|1|en"), List.of(), "chat", Comparison.REST)
                .comparisons();
        assertThat(lines(rest, "LSM", "WC", "WC Rest")).containsExactly("|1|", "||1");
    }

    @Test
    void aCategoryThatALanguageLacksStaysOutOfTheMean() {
        turns.add("не x", "ru", "A", "1").add("не x x x", "Russian", "B", "1");
        Dictionary dictionary = Typed.table("article|the|1|en", "negate|not|1|en", "negate|не|1|ru");
        Table pairs = run(dictionary, List.of(), "chat", Comparison.PAIRS).comparisons();
        assertNear(numbers(pairs, "LSM article"), NA);
        assertNear(numbers(pairs, "LSM"), 1 - 25 / 75.0001);
        assertNear(numbers(pairs, "Categories"), 1);
        assertThat(warnings).anyMatch(warning -> warning.startsWith("1 comparison has a language that lacks"));
    }

    @Test
    void aClassThatTheLanguageDoesNotHaveNeedsNoWarning() {
        turns.add("мы не в доме ".repeat(20), "ru", "A", "1").add("мы не у дома ".repeat(20), "ru", "B", "1");
        Table pairs = run(BuiltinDictionary.load(3, List.of("en", "ru")), List.of(), "chat", Comparison.PAIRS)
                .comparisons();
        assertNear(numbers(pairs, "Categories"), 8);
        assertThat(warnings).isEmpty();
    }

    @Test
    void whatWeakensAResultIsSaid() {
        turns.add("the", "en", "Ann", "1").add("the", "nl", "ann", "1").add("the", "en", "Bo", "1");
        assertThat(lines(run(Comparison.PAIRS).comparisons(), "Speaker A", "WC A", "Speaker B"))
                .containsExactly("Ann|2|Bo");
        assertThat(String.join("\n", warnings))
                .contains("fewer than 50 words", "1 group (\"1\") has texts in several languages", "\"ann / Ann\"");
    }

    private List<String> usualCategories(Dictionary dictionary) {
        List<String> names = run(dictionary, List.of(), "chat", Comparison.REST)
                .comparisons()
                .columns()
                .names();
        return names.stream()
                .filter(name -> name.startsWith("LSM "))
                .map(name -> name.substring(4))
                .toList();
    }

    @Test
    void theNineUsualCategoriesAreFoundByName() {
        List<String> nine =
                List.of("ppron", "ipron", "Article", "preps", "auxverb", "adverb", "conj", "negate", "quant");
        String[] rows = Stream.concat(nine.stream().map(name -> "function > " + name + "|a"), Stream.of("personal|job"))
                .toArray(String[]::new);
        assertThat(usualCategories(Typed.table(rows))).isEqualTo(nine);
        assertThat(warnings).isEmpty();
    }

    @Test
    void theUsualCategoriesThatADictionaryLacksAreNamed() {
        assertThat(usualCategories(BuiltinDictionary.load(1, List.of("en"))))
                .containsExactly(
                        "personal", "impersonal", "article", "preposition", "conjunction", "auxiliary", "negation");
        assertThat(warnings).singleElement().asString().contains("lacks \"adverbs\", \"quantifiers\"");
    }

    @Test
    void whatCannotGiveAMatchingIsRefused() {
        say("1", "Ann", "bad", 2);
        Dictionary moods = Typed.table("mood|bad|-2");
        assertRefused(StyleMatching.CATEGORIES, () -> usualCategories(moods)).contains("no function-word category");
        assertRefused(StyleMatching.CATEGORIES, () -> run(moods, List.of("mood"), "chat", Comparison.PAIRS))
                .startsWith("Row 1: the category \"mood\" has a negative score");
        assertRefused(StyleMatching.GROUP, () -> run(WORDS, List.of(), "", Comparison.PAIRS))
                .startsWith("No group column");
        assertRefused(StyleMatching.GROUP, () -> run(WORDS, List.of(), "text", Comparison.PAIRS))
                .contains("both the texts");
        assertRefused(StyleMatching.SPEAKER, () -> run(WORDS, List.of(), "speaker", Comparison.PAIRS))
                .contains("both the groups");
    }

    @Test
    void tooManyPairsAreRefusedButNotTheRest() {
        IntStream.range(0, 7000).forEach(speaker -> say("1", "s" + speaker, "the", 1));
        assertRefused(StyleMatching.GROUP, () -> run(Comparison.PAIRS)).contains("24,496,500 pairs");
        assertThat(numbers(run(Comparison.REST).comparisons(), "LSM"))
                .hasSize(7000)
                .containsOnly(1);
    }

    @Property(seed = "1", tries = 100)
    void inACoupleThePairIsEachSpeakerWithTheRest(@ForAll Random random) {
        var table = new MemoryTable(TURNS);
        for (int turn = 0; turn < 6; turn++) {
            table.add("x " + RandomText.of(random, 30), "en", "s" + turn % 2, "1");
        }
        Dictionary dictionary = Typed.table("article|a|0.3", "negate|b*");
        double[][] results = Stream.of(Comparison.values())
                .map(comparison -> Texts.run(StyleMatching.OPERATION, table, dictionary)
                        .with(StyleMatching.COMPARISON, comparison)
                        .execute())
                .map(result -> numbers(result.table(StyleMatching.COMPARISONS), "LSM"))
                .toArray(double[][]::new);
        assertThat(results[0][0]).isBetween(0.0, 1.0);
        assertNear(results[1], results[0][0], results[0][0]);
    }
}
