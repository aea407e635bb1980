package org.lexitally.engine.ops.dictionary.expand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.Texts.assertRefused;
import static org.lexitally.engine.ops.Texts.lines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.ops.Texts;
import org.lexitally.engine.scoring.CompiledDictionary;
import org.lexitally.engine.text.TextSettings;

/** The texts are model-written, and small enough to count by eye. */
class ExpanderTest {
    private static final Columns SEEDS = Columns.of(Stream.of("Category", "Entry", "Accept", "Language")
            .map(Column::text)
            .toArray(Column[]::new));

    /** Fruit is eaten and vehicles are driven. Of each kind, the words have just the same contexts. */
    private static MemoryTable shop(String... more) {
        List<String> texts = new ArrayList<>(List.of(more));
        for (String fruit : List.of("apple", "pear", "plum", "fig")) {
            texts.addAll(List.of("We ate a ripe " + fruit + " for lunch.", "Peel one sweet " + fruit + " today."));
        }
        for (String vehicle : List.of("car", "bus", "truck", "van")) {
            texts.addAll(
                    List.of("They drove the old " + vehicle + " home.", "Park your rusty " + vehicle + " outside."));
        }
        return Texts.in("en", texts.toArray(String[]::new));
    }

    /** Each row has a category, an entry, and maybe a mark and a language, separated by {@code |}. */
    private static Run run(Table texts, String... rows) {
        var seeds = new MemoryTable(SEEDS);
        for (String row : rows) {
            seeds.add((Object[]) Arrays.copyOf(row.split("\\|", -1), SEEDS.size()));
        }
        return Texts.run(Expander.OPERATION, texts).with(DictionaryTable.INPUT, seeds);
    }

    private static List<String> suggested(Run run, String... columns) {
        return lines(run.execute().table(Expander.SUGGESTIONS), columns);
    }

    private static double similarity(Run run, String category, String entry) {
        return suggested(run.with(Expander.TOP, 100), "Category", "Entry", "Similarity").stream()
                .filter(line -> line.startsWith(category + "|" + entry + "|"))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf('|') + 1)))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void wordsWithTheContextsOfASeedComeFirst() {
        Run.Result result =
                run(shop(), "fruit|apple", "vehicle|car").with(Expander.TOP, 3).execute();
        Table table = result.table(Expander.SUGGESTIONS);
        assertThat(table.columns().names())
                .startsWith(DictionaryTable.COLUMNS.names().toArray(String[]::new))
                .endsWith("Similarity", "Count", "Example", "Catches", "Reason", "Accept");
        assertThat(lines(table, "Similarity")).allMatch(number -> number.matches("0\\.\\d{1,4}"));
        assertThat(lines(table, "Category", "Entry", "Count", "Reason", "Accept"))
                .containsExactlyInAnyOrder(
                        "fruit|pear|2|used like apple|",
                        "fruit|plum|2|used like apple|",
                        "fruit|fig|2|used like apple|",
                        "vehicle|bus|2|used like car|",
                        "vehicle|truck|2|used like car|",
                        "vehicle|van|2|used like car|");
        assertThat(result.warnings()).isEmpty();
        assertThat(result.fact("paragraph").orElseThrow()).contains("2 seeds and 0 rejected entries", "up to 3 words");
    }

    @Test
    void formsComeBeforeOtherWordsEvenWhereNoTextHasTheSeed() {
        Run run = run(shop("She Worries.", "He worries too.", "I worried."), "fear|worry");
        assertThat(suggested(run.with(Expander.TOP, 2), "Entry", "Count", "Reason"))
                .containsExactly("worries|2|a form of worry", "worried|1|a form of worry");
        assertThat(suggested(run.with(Expander.MIN_COUNT, 2), "Entry")).doesNotContain("worried");
    }

    @Test
    void whatASeedMatchesIsNotOffered() {
        Run run = run(shop("Apples and applesauce"), "food > fruit|appl*", "food|pear");
        assertThat(suggested(run, "Category", "Entry"))
                .contains("food|plum", "food > fruit|pear")
                .noneMatch(line -> line.contains("|appl") || line.equals("food|pear"));
    }

    @Test
    void aPhraseHasNeighboursAsAWordDoes() {
        Table texts = shop("We ate a ripe kiwi berry for lunch.", "Peel one sweet kiwi berry today.");
        assertThat(suggested(run(texts, "fruit|kiwi berry").with(Expander.TOP, 6), "Entry", "Reason"))
                .containsAll(Stream.of("apple", "pear", "plum", "fig")
                        .map(fruit -> fruit + "|used like kiwi berry")
                        .toList());
    }

    @Test
    void aRejectedWordIsNotOfferedForItsCategoryAndCountsAgainstItsLike() {
        Run before = run(shop(), "thing|apple", "thing|car");
        Run after = run(shop(), "thing|apple|yes", "thing|car|yes", "thing| BUS |No", "vehicle|van|yes");
        assertThat(suggested(after, "Category", "Entry"))
                .contains("vehicle|bus")
                .doesNotContain("thing|bus");
        assertThat(similarity(run(shop(), "thing|apple|yes", "thing|car|yes", "thing|bus|no"), "thing", "truck"))
                .isLessThan(similarity(before, "thing", "truck") - 0.01);
    }

    @Test
    void theSeedsOfARivalCountAgainstTheirLike() {
        double alone = similarity(run(shop(), "thing|apple", "thing|car"), "thing", "truck");
        assertThat(similarity(run(shop(), "thing|apple", "thing|car", "vehicle|bus"), "thing", "truck"))
                .isLessThan(alone - 0.01);
    }

    @Test
    void aWildcardComesWithAllThatItCatches() {
        Table texts = shop("My pain, my pains, and the paint", "More paint");
        String[] columns = {"Entry", "Count", "Catches"};
        assertThat(suggested(run(texts, "ill|pain"), "Entry")).noneMatch(entry -> entry.contains("*"));
        assertThat(suggested(run(texts, "ill|pain").with(Expander.WILDCARDS, true), columns))
                .contains("pain*|4|paint (2), pain (1), pains (1)");
        for (String against : List.of("ill|paint|no", "ill|pain*|no", "art|paint|yes")) {
            assertThat(suggested(run(texts, "ill|pain|yes", against).with(Expander.WILDCARDS, true), "Entry"))
                    .contains("pains")
                    .doesNotContain("pain*");
        }
    }

    @Test
    void eachLanguageHasItsOwnTextsAndSeeds() {
        var texts = Texts.in("en-GB", "The dogs bark").add("Two dogs", "en-US").add("Die Hunde und die Dogs", "German");
        assertThat(suggested(
                        run(texts, "pet|dog||en", "pet|Hund||de").with(Expander.TOP, 1), "Language", "Entry", "Count"))
                .containsExactly("de|hunde|1", "en|dogs|2");
    }

    @Test
    void anExampleShowsTheWordAsWrittenBetweenWholeWords() {
        String text = "one two ".repeat(20) + "DOGS\nbark " + "three ".repeat(20);
        assertThat(suggested(run(Texts.in("en", "dogs", text), "pet|dog").with(Expander.TOP, 1), "Example"))
                .containsExactly("…" + "one two ".repeat(6) + "DOGS bark" + " three".repeat(7) + "…");
    }

    private static MemoryTable vectors() {
        return new MemoryTable(Columns.of(Column.text("word"), Column.number("x"), Column.number("y")));
    }

    @Test
    void wordVectorsKnowWhatTheTextsDoNot() {
        var vectors = vectors().add("Apple", 1.0, 0.0).add("plum", 5.0, 0.1).add("unseen", 1.0, 0.0);
        Stream.of("pear", "fig", "car").forEach(word -> vectors.add(word, -1.0, 1.0));
        vectors.add("bus", 0.0, -1.0).add("van", -1.0, -1.0);
        assertThat(suggested(run(shop(), "fruit|apple").with(Expander.VECTORS, vectors), "Entry"))
                .startsWith("plum")
                .doesNotContain("unseen");
    }

    @Test
    void mistakesAreRefused() {
        assertRefused(
                        Expander.TOP,
                        () -> run(shop(), "a|fig").with(Expander.TOP, 0).execute())
                .contains("1 or more");
        assertRefused(DictionaryTable.INPUT, () -> run(shop(), "a|fig|no").execute())
                .contains("no accepted entries");
        assertRefused(
                        Expander.VECTORS,
                        () -> run(shop(), "a|fig")
                                .with(Expander.VECTORS, shop())
                                .execute())
                .contains("one string column");
        assertRefused(
                        Expander.VECTORS,
                        () -> run(shop(), "a|fig")
                                .with(Expander.VECTORS, vectors().add("vijg", 1.0, 0.0))
                                .execute())
                .contains("none of the seeds");
        assertRefused(
                        Expander.VECTORS,
                        () -> run(shop(), "a|fig")
                                .with(Expander.VECTORS, vectors().add("fig", 1.0, null))
                                .execute())
                .contains("lacks a number");
    }

    @Test
    void whatCannotBeKnownGetsAWarning() {
        Run.Result absent = run(shop(), "fear|dread").execute();
        assertThat(absent.table(Expander.SUGGESTIONS).rows()).isEmpty();
        assertThat(absent.warnings()).singleElement().asString().contains("no seed of 1 category (\"fear\")");
        assertThat(run(Texts.in("en"), "fear|dread").execute().warnings())
                .containsExactly("There are no texts, so nothing is suggested.");
        var unnamed = new MemoryTable(Columns.of(Column.text("text")))
                .add("a ripe fig")
                .add((Object) null);
        assertThat(run(unnamed, "fruit|fig").execute().warnings())
                .singleElement()
                .asString()
                .contains("language is not given");
        assertThat(run(unnamed, "fruit|fig")
                        .with(TextSettings.LANGUAGE, "en")
                        .execute()
                        .warnings())
                .isEmpty();
    }

    @Test
    void everySuggestionMatchesAsOftenAsItsCountSays() {
        List<String> parts = List.of(
                "walk",
                "walks",
                "Walked",
                "walker",
                "walk-in",
                "Straße",
                "STRASSEN",
                "f**k",
                "it's",
                "naïve",
                "12",
                "!",
                ":)",
                "😀",
                "@walk",
                "http://a.org/walk",
                "the",
                "talk",
                "talking",
                "U.S.");
        var random = new Random(20);
        for (int round = 0; round < 20; round++) {
            String[] texts = IntStream.range(0, 12)
                    .mapToObj(text -> random.ints(random.nextInt(15), 0, parts.size())
                            .mapToObj(parts::get)
                            .collect(Collectors.joining(" ")))
                    .toArray(String[]::new);
            List<Row> rows = run(Texts.in("en", texts), "a|walk", "a|😀", "b|talk the")
                    .with(Expander.WILDCARDS, true)
                    .execute()
                    .table(Expander.SUGGESTIONS)
                    .rows();
            assertThat(rows).isNotEmpty();
            for (Row row : rows) {
                var entry = CompiledDictionary.of(Typed.table("x|" + row.text(1)));
                assertThat(Stream.of(texts)
                                .mapToInt(text -> entry.matches(text, "en").size())
                                .sum())
                        .as(row.text(1))
                        .isEqualTo((int) row.number(9));
                assertThat(row.number(8)).isBetween(0.0, 1.0);
            }
        }
    }
}
