package org.lexitally.engine.ops.dictionary.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.parallel.ParallelCorpus;

/** What edits do to each other, and to other categories. All languages here share their words. */
class EditSelectionTest {
    private static final List<String> LANGUAGES = List.of("en", "nl", "de");
    private static final Columns DICTIONARY =
            Columns.of(Column.text("Category"), Column.text("Entry"), Column.text("Language"), Column.text("Overlap"));

    /** Eighty documents of 40 words. Each has three counts of 0 to 4, which its translations share. */
    private static MemoryTable texts(BiFunction<String, int[], String> words) {
        var random = new SplittableRandom(1);
        var table = new MemoryTable(Parallel.COLUMNS);
        for (int document = 0; document < 80; document++) {
            int[] counts = random.ints(3, 0, 5).toArray();
            for (String language : LANGUAGES) {
                String text = words.apply(language, counts);
                table.add(
                        "d" + document,
                        language,
                        text + "x ".repeat(40 - text.replaceAll("\\S", "").length()));
            }
        }
        return table;
    }

    private static MemoryTable texts() {
        return texts((language, counts) ->
                "mother ".repeat(counts[0]) + "friend ".repeat(counts[1]) + "kind ".repeat(counts[2]));
    }

    /** Each row is a category, an entry and its languages. One entry wins in the whole dictionary, as in LIWC. */
    private static Dictionary dictionary(String... rows) {
        var table = new MemoryTable(DICTIONARY);
        for (String row : rows) {
            String[] cells = row.split("\\|", -1);
            List.of(cells[2].split(" ")).forEach(language -> table.add(cells[0], cells[1], language, "dictionary"));
        }
        return DictionaryTable.read(table, warning -> {});
    }

    private static List<String> notes(Explained run) {
        return Explained.lines(run.categories(), "Note");
    }

    /** Dutch has "friend" under the wrong child, which leaves the parent right. */
    private static Dictionary misfiled() {
        return dictionary(
                "social > family|mother|en nl de",
                "social > family|friend|nl",
                "social > friends|friend|en de",
                "social > friends|kind|en nl de");
    }

    @Test
    void aWordUnderTheWrongChildIsMoved() {
        Explained result = Explained.of(texts(), misfiled());
        assertThat(Explained.lines(result.removals(), "Variable", "Entry", "Language"))
                .containsExactly("family|friend|nl");
        assertThat(Explained.lines(result.additions(), "Variable", "Entry", "Language"))
                .containsExactly("friends|friend|nl");
        assertThat(Explained.lines(result.categories(), "ICC After All Edits")).containsOnly("1.0");
    }

    @Test
    void aRemovalThatWouldLowerTheParentIsNamedButNotListed() {
        Explained run = Explained.of(texts(), DictionaryTable.of(misfiled()), Explained.picking(List.of("family")));
        assertThat(run.removals().rows()).isEmpty();
        assertThat(run.additions().rows()).isEmpty();
        assertThat(notes(run))
                .containsExactly("Not listed, because it could lower the ICC of social: remove friend (nl).");
    }

    /** The exact entry "kind" would beat "kin*". */
    @Test
    void anAdditionThatTakesAWordFromAnotherCategoryIsNotListedEvenWhereThatIsNotPicked() {
        Dictionary dictionary =
                dictionary("family|mother|en nl de", "family|kind|en de", "warmth|kind|en de", "warmth|kin*|nl");
        for (Settings settings : List.of(Settings.DEFAULTS, Explained.picking(List.of("family")))) {
            Explained run = Explained.of(texts(), DictionaryTable.of(dictionary), settings);
            assertThat(run.additions().rows()).isEmpty();
            assertThat(notes(run)).contains("Not listed, because it could lower the ICC of warmth: add kind (nl).");
        }
    }

    /** English says "she" five times where the others say it once, and "woman" varies by translator. */
    @Test
    void aRightEntryThatOneLanguageUsesMoreIsKept() {
        var translator = new SplittableRandom(2);
        MemoryTable texts = texts((language, counts) -> "she ".repeat(counts[0] * (language.equals("en") ? 5 : 1))
                + "woman ".repeat(counts[0] / 2 + translator.nextInt(2)));
        Dictionary dictionary = dictionary("female|she|en nl de", "female|woman|en nl de");
        Dictionary without = dictionary("female|she|nl de", "female|woman|en nl de");
        assertThat(Explained.icc(texts, without, Explained.ALL, "female"))
                .isGreaterThan(Explained.icc(texts, dictionary, Explained.ALL, "female") + 0.1);
        assertThat(Explained.of(texts, dictionary).removals().rows()).isEmpty();
    }

    @Test
    void anEditNamesWhatItDoesToOtherCategories() {
        Explained run = Explained.of(texts(), dictionary("social > family|mother|en nl de", "social > family|kind|nl"));
        Row removal = run.removals().rows().get(0);
        assertThat(Explained.text(removal, "Entry")).isEqualTo("kind");
        assertThat(Explained.text(removal, "Other Changes")).matches("social \\(\\+0\\.\\d{3}\\)");
    }

    /** Words and stems are dealt at random, so that entries hide each other and most categories are faulty. */
    @Test
    void allEditsOfARandomDictionaryGiveTheStatedIccsAndLowerNone() {
        List<String> words = List.of("sob", "sobs", "soft", "kin", "kind", "king", "mild", "milk");
        List<String> categories = List.of("a > b", "a > c", "a", "d");
        int edits = 0;
        for (int seed = 0; seed < 20; seed++) {
            var random = new SplittableRandom(seed);
            var texts = new MemoryTable(Parallel.COLUMNS);
            for (int document = 0; document < 60; document++) {
                var text = new StringBuilder("x ".repeat(30));
                words.forEach(word -> text.append((word + " ").repeat(random.nextInt(4))));
                for (String language : LANGUAGES) {
                    texts.add("d" + document, language, text + words.get(random.nextInt(words.size())));
                }
            }
            var rows = new MemoryTable(DICTIONARY);
            for (int i = 0; i < words.size(); i++) {
                for (String language : LANGUAGES) {
                    String word = words.get(i);
                    rows.add(
                            categories.get(i >= 4 && random.nextInt(4) == 0 ? random.nextInt(4) : i % 4),
                            random.nextInt(4) == 0 ? word.substring(0, 2 + random.nextInt(2)) + "*" : word,
                            language,
                            seed % 2 == 0 ? "dictionary" : "category");
                }
            }
            Dictionary dictionary = DictionaryTable.read(rows, warning -> {});
            Explained run = Explained.of(texts, dictionary);
            Map<String, Double> after = Explained.iccs(texts, run.followed(dictionary), Explained.ALL);
            for (Row category : run.categories().rows()) {
                assertThat(after.get(category.text(0)))
                        .as("seed %d, %s", seed, category.text(0))
                        .isCloseTo(category.number(3), within(1e-10))
                        .isGreaterThanOrEqualTo(category.number(1) - 0.02);
            }
            assertNoHalfLoses(texts, dictionary, run.followed(dictionary));
            edits += run.removals().rows().size() + run.additions().rows().size();
        }
        assertThat(edits).isGreaterThan(20);
    }

    private static void assertNoHalfLoses(MemoryTable texts, Dictionary before, Dictionary after) {
        List<String> order =
                new ParallelCorpus(texts, Scorer.check(texts.columns(), Explained.ALL), 0, warning -> {}).targets;
        for (int half : List.of(0, 1)) {
            MemoryTable some = Parallel.only(texts, document -> order.indexOf(document) % 2 == half);
            Map<String, Double> later = Explained.iccs(some, after, Explained.ALL);
            Explained.iccs(some, before, Explained.ALL)
                    .forEach((category, icc) -> assertThat(later.get(category)).isGreaterThanOrEqualTo(icc - 0.02));
        }
    }
}
