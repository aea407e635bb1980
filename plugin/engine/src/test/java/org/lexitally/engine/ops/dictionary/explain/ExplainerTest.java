package org.lexitally.engine.ops.dictionary.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.text.TextSettings;

/**
 * In 24 documents of 20 words, document i has a mother i % 3 times, a father i % 4 times and "but" 3i % 8 times, in
 * English and in Dutch. The ICCs are from R's irr 0.84.1, {@code icc(x, "twoway", "consistency")}, on those counts.
 */
class ExplainerTest {
    private static final String ENGLISH = "family|mother|1|en\nfamily|father|1|en";
    private static final Dictionary SOUND = Typed.table(ENGLISH, "family|mama|1|nl", "family|vader|1|nl");
    private static final Dictionary SHORT_STEM = Typed.table(ENGLISH, "family|ma*|1|nl", "family|vader|1|nl");
    private static final double WITH_BUT = 0.452173913043478;
    private static final double WITHOUT_MAMA = 0.789473684210526;
    private static final double WITHOUT_VADER = 0.516129032258064;

    private static String text(int i, String language) {
        boolean english = language.equals("en");
        int buts = 3 * i % 8;
        return ((english ? "mother " : "mama ").repeat(i % 3)
                        + (english ? "father " : "vader ").repeat(i % 4)
                        + (english ? "but " : "maar ").repeat(buts)
                        + "x ".repeat(20 - i % 4 - i % 3 - buts))
                .strip();
    }

    private static MemoryTable texts(int documents, String... languages) {
        var table = new MemoryTable(Parallel.COLUMNS);
        for (int i = 0; i < documents; i++) {
            for (String language : languages) {
                table.add("d" + i, language, text(i, language));
            }
        }
        return table;
    }

    private static MemoryTable texts() {
        return texts(24, "en", "nl");
    }

    private static List<String> removals(Explained run, String... columns) {
        return Explained.lines(run.removals(), columns);
    }

    @Test
    void aSoundDictionaryHasNoFindings() {
        Explained run = Explained.of(texts(), SOUND);
        assertThat(run.removals().rows()).isEmpty();
        assertThat(run.additions().rows()).isEmpty();
        assertThat(Explained.lines(run.categories(), "Variable", "ICC", "Removals", "Languages", "Targets", "Note"))
                .containsExactly("family|1.0|0|2|24|null");
        assertThat(run.warnings()).isEmpty();
    }

    @Test
    void anOverShortStemIsListedWithItsWordsAndItsShare() {
        Explained run = Explained.of(texts(), SHORT_STEM);
        assertThat(removals(run, "Category", "Entry", "Language", "Rank", "Matches", "Words"))
                .containsExactly("family|ma*|nl|1|108|maar (84), mama (24)");
        Row row = run.removals().rows().get(0);
        assertThat(Explained.text(row, "Example")).matches("((mama|vader) )*\\[maar]( maar| x){6}");
        assertThat(Explained.number(row, "Share")).isEqualTo(108.0 / 144);
        assertThat(Explained.number(row, "ICC")).isCloseTo(WITH_BUT, within(1e-12));
        assertThat(Explained.number(row, "ICC After")).isCloseTo(WITHOUT_MAMA, within(1e-12));
        assertThat(Explained.number(row, "Gain")).isCloseTo(WITHOUT_MAMA - WITH_BUT, within(1e-12));
    }

    @Test
    void theGainCountsTheEntryThatWinsInstead() {
        Explained run = Explained.of(
                texts(),
                Typed.table(ENGLISH, "family|maar*|1|nl", "family|mama|1|nl", "family|vader|1|nl", "family|*aar|1|nl"));
        assertThat(run.removals().rows()).isEmpty();
    }

    @Test
    void aMissingWordIsListedAsARowOfTheDictionary() {
        Dictionary three = Typed.table(ENGLISH, "family|mama|1|nl", "family|mama|1|af", "family|vader|1|af");
        MemoryTable texts = texts(24, "en", "nl", "af");
        Explained run = Explained.of(texts, three);
        assertThat(run.removals().rows()).isEmpty();
        MemoryTable additions = run.additions();
        assertThat(Explained.lines(additions, "Category", "Entry", "Language", "Weight", "Matches", "Share"))
                .containsExactly("family|vader|nl|1.0|36|0.6");
        assertThat(Explained.text(additions.rows().get(0), "Example")).matches("(mama )*\\[vader]( \\w+){6}");
        assertThat(Explained.icc(texts, run.followed(three), Explained.ALL, "family"))
                .isEqualTo(1);
    }

    @Test
    void ofTwoEditsThatUndoEachOtherTheRemovalIsListedAndNamesTheAddition() {
        Explained run = Explained.of(texts(), Typed.table(ENGLISH, "family|mama|1|nl"));
        assertThat(removals(run, "Entry", "Alternatives")).containsExactly("father|add vader (nl)");
        assertThat(Explained.number(run.removals().rows().get(0), "Gain")).isCloseTo(1 - WITHOUT_VADER, within(1e-12));
        assertThat(run.additions().rows()).isEmpty();
    }

    /** Dutch says its word three times for each English one, so that counting it overshoots. */
    @Test
    void aWordThatTracksTheOthersButLowersTheIccIsNotListed() {
        var texts = new MemoryTable(Parallel.COLUMNS);
        for (int i = 0; i < 48; i++) {
            texts.add(
                    "d" + i, "en", "mother ".repeat(i % 5) + "father ".repeat(i % 2) + "x ".repeat(20 - i % 5 - i % 2));
            texts.add(
                    "d" + i,
                    "nl",
                    "mama ".repeat(i % 5)
                            + "vader ".repeat(3 * (i % 2))
                            + "y ".repeat(i % 7)
                            + "x ".repeat(20 - i % 5 - 3 * (i % 2) - i % 7));
        }
        assertThat(Explained.of(texts, Typed.table(ENGLISH, "family|mama|1|nl"))
                        .additions()
                        .rows())
                .isEmpty();
    }

    @Test
    void aCategoryThatNeverOccursHasANoteAndNoWarning() {
        Explained run = Explained.of(texts(), Typed.concatenated(SOUND, Typed.table("pet|dog|1|en", "pet|hond|1|nl")));
        assertThat(Explained.lines(run.categories(), "Note"))
                .containsExactly("null", "Not explained, because too few targets differ in their scores.");
        assertThat(run.warnings()).isEmpty();
    }

    @Test
    void oneLanguagesFaultIsNotSuggestedToTheOthers() {
        Dictionary four = Typed.concatenated(
                SHORT_STEM,
                Typed.table("family|mama|1|af", "family|vader|1|af", "family|mama|1|fy", "family|vader|1|fy"));
        Explained run = Explained.of(texts(24, "en", "nl", "af", "fy"), four);
        assertThat(removals(run, "Entry")).containsExactly("ma*");
        assertThat(run.additions().rows()).isEmpty();
    }

    @Test
    void aMissingWordGetsTheSignThatFits() {
        Dictionary weighted = Typed.table(
                "mood|mother|2|en",
                "mood|father|-3|en",
                "mood|mama|2|nl",
                "mood|oom|-3|nl",
                "mood|mama|2|af",
                "mood|vader|-3|af");
        assertThat(Explained.lines(
                        Explained.of(texts(24, "en", "nl", "af"), weighted).additions(),
                        "Entry",
                        "Weight",
                        "Matches",
                        "ICC After"))
                .containsExactly("vader|-3.0|36|1.0");
    }

    @Test
    void aGainInOnlyAFewTargetsIsNotListed() {
        MemoryTable texts = texts();
        for (int i = 0; i < 4; i++) {
            texts.add("odd" + i, "en", "aunt x x x x").add("odd" + i, "nl", "tante x x x x");
        }
        Dictionary withAunt = Typed.concatenated(SOUND, Typed.table("family|aunt|1|en"));
        assertThat(Explained.icc(texts, withAunt, Explained.ALL, "family")).isLessThan(0.7);
        assertThat(Explained.of(texts, withAunt).removals().rows()).isEmpty();
    }

    @Test
    void removalsNameTheDictionarysRowsWithEachSpellingAndEachOnlyOnce() {
        var dictionary = new MemoryTable(
                        Columns.of(Column.text("Category"), Column.text("Entry"), Column.text("Language")))
                .add("social > family", "mother", "en")
                .add(null, null, null)
                .add("social > family", "mama", "nl")
                .add("social > family", "maar", "nl")
                .add("social > family", "MAAR", "nl")
                .add("contrast", "maar", "nl")
                .add("contrast", "but", "en");
        Explained run = Explained.of(texts(), dictionary, Settings.DEFAULTS);
        assertThat(removals(run, "Variable", "Entry", "Rank")).containsExactly("family|maar|1", "family|MAAR|1");
        assertThat(run.removals().rows()).map(Row::id).containsExactly("Row3", "Row4");
        assertThat(Explained.lines(run.categories(), "Variable", "ICC After Removals"))
                .containsExactly("social|1.0", "family|1.0", "contrast|1.0");

        Explained parent = Explained.of(texts(), dictionary, Explained.picking(List.of("social")));
        assertThat(removals(parent, "Variable", "Category"))
                .containsExactly("social|social > family", "social|social > family");
    }

    @Test
    void aRowWithNoLanguageGoesFromAllLanguages() {
        Explained run = Explained.of(texts(), Typed.concatenated(SOUND, Typed.table("family|maar")));
        assertThat(removals(run, "Entry", "Language", "ICC After")).containsExactly("maar|null|1.0");
    }

    @Test
    void aCategorysLastEntryStays() {
        assertThat(removals(Explained.of(texts(), Typed.table(ENGLISH, "family|maar|1|nl")), "Language"))
                .doesNotContain("nl");
    }

    @Test
    void theOrderOfRowsTheSpellingOfLanguagesAndThreadsChangeNothing() {
        var shuffled = new MemoryTable(Parallel.COLUMNS);
        for (int i = 23; i >= 0; i--) {
            shuffled.add(" d" + i, i % 2 == 0 ? "Dutch" : "NL", text(i, "nl")).add("d" + i, "English", text(i, "en"));
        }
        MemoryTable removals = Explained.run(shuffled, DictionaryTable.of(SHORT_STEM))
                .with(new Workers(3, ForkJoinPool.commonPool()))
                .execute()
                .table(Explainer.REMOVALS);
        Row expected = Explained.of(texts(), SHORT_STEM).removals().rows().get(0);
        assertThat(Explained.lines(removals, "Entry", "Example"))
                .containsExactly("ma*|" + Explained.text(expected, "Example"));
        assertThat(Explained.number(removals.rows().get(0), "Held-Out Gain"))
                .isCloseTo(Explained.number(expected, "Held-Out Gain"), within(1e-12));
    }

    @Test
    void incompleteTargetsAreLeftOutAndCounted() {
        MemoryTable texts = texts().add("alone", "nl", "maar maar")
                .add("missing", "en", null)
                .add("missing", "nl", "maar")
                .add("wordless", "en", "?!")
                .add("wordless", "nl", "maar")
                .add(null, "en", "mother");
        Explained run = Explained.of(texts, SHORT_STEM);
        assertThat(Explained.number(run.removals().rows().get(0), "Gain"))
                .isCloseTo(WITHOUT_MAMA - WITH_BUT, within(1e-12));
        assertThat(run.warnings())
                .contains(
                        "Left out 1 row with no target or no rater.",
                        "Left out up to 3 targets without a text with words in every language.");
    }

    @Test
    void aLanguageThatLacksTheCategoryOrADictionaryIsLeftOut() {
        Explained run = Explained.of(
                texts(24, "en", "nl", "af", "de"), Typed.concatenated(SHORT_STEM, Typed.table("contrast|maar|1|af")));
        assertThat(Explained.lines(run.categories(), "Variable", "Languages", "Note"))
                .containsExactly(
                        "family|2|null", "contrast|1|Not explained, because fewer than 2 languages have scores.");
        assertThat(removals(run, "Entry")).containsExactly("ma*");
        assertThat(run.warnings())
                .anyMatch(warning -> warning.contains("compares only the languages"))
                .anyMatch(warning -> warning.contains("\"de\""));
    }

    @Test
    void tooLittleToGoOnGivesEmptyTablesAndTheCause() {
        Explained few = Explained.of(texts(19, "en", "nl"), SHORT_STEM);
        assertThat(few.removals().rows()).isEmpty();
        assertThat(few.warnings())
                .contains(
                        "Cannot explain 1 variable (\"family\"), because fewer than 20 targets have a text with words in every language.");
        assertThat(Explained.of(texts(), Typed.table("pet|dog|1|en", "pet|hond|1|nl"))
                        .warnings())
                .contains("Cannot explain 1 variable (\"pet\"), because too few targets differ in their scores.");
        MemoryTable missing =
                new MemoryTable(Parallel.COLUMNS).add("d", "en", null).add("d", "nl", null);
        assertThat(Explained.lines(Explained.of(missing, SOUND).categories(), "ICC", "Targets"))
                .containsExactly("null|0");
    }

    @Test
    void aTableThatIsNoParallelCorpusIsRefused() {
        assertThatThrownBy(() -> Explained.of(texts(0), SOUND))
                .hasMessage("The table has no row with both a target and a language.");
        assertThatThrownBy(() -> Explained.of(texts(24, "en"), SOUND))
                .hasMessageStartingWith("All texts are in \"en\".");
        assertThatThrownBy(() -> Explained.of(texts().add("d3", "Dutch", "x"), SOUND))
                .hasMessageStartingWith("Row 49: the target \"d3\" already has a row for the rater \"nl\" (Row 8)");
        assertThatThrownBy(() -> Explained.of(texts(), new Dictionary(List.of())))
                .hasMessage("The dictionary has no rows.");
    }

    @Test
    void wrongOptionsNameTheirSetting() {
        Map.of(
                        Settings.DEFAULTS.with(TextSettings.LANGUAGE, "en"), TextSettings.LANGUAGE_COLUMN,
                        Settings.DEFAULTS.with(StatisticsSettings.TARGET, "language"), StatisticsSettings.TARGET,
                        Settings.DEFAULTS.with(Explainer.SUGGESTIONS, 0), Explainer.SUGGESTIONS,
                        Settings.DEFAULTS.with(Explainer.SMALLEST_GAIN, 0.0), Explainer.SMALLEST_GAIN)
                .forEach((settings, option) -> assertThatThrownBy(
                                () -> Explained.of(texts(), DictionaryTable.of(SOUND), settings))
                        .isInstanceOfSatisfying(
                                InputException.class,
                                mistake -> assertThat(mistake.argument()).contains(option)));
    }

    @Test
    void aCancelEndsTheRun() {
        Table texts = texts();
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> Explained.of(texts, SOUND)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
