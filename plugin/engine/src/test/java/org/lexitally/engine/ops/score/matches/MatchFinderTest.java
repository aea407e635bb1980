package org.lexitally.engine.ops.score.matches;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lexitally.engine.ops.Texts.assertRefused;
import static org.lexitally.engine.ops.Texts.lines;
import static org.lexitally.engine.ops.Texts.numbers;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.ops.RandomText;
import org.lexitally.engine.ops.Texts;
import org.lexitally.engine.ops.score.matches.Found.Match;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.StopWords;

class MatchFinderTest {
    private static final List<String> PATHS = List.of("p", "p > q", "p > q > r", "p > s", "t");
    private static final List<String> ENTRIES = List.of(
            "a", "b", "ab", "a*", "*a", "a b", "b a*", "a a a", "strasse", "café", "iyi", "eau", "me", "a-b", "👍",
            ":)", "音乐", "سلام", "the", "the a");

    @Test
    void aMatchComesForItsCategoryAndEachAncestor() {
        Found found =
                Found.of(Typed.table("affect > sad|sob*|2"), Texts.in("en", "Then they all SOBBED, and went home."));
        assertThat(found.lines())
                .containsExactlyInAnyOrder(
                        "affect, sob*: they all [SOBBED] , and went", "sad, sob*: they all [SOBBED] , and went");
        assertThat(found.matches()).allSatisfy(match -> {
            assertThat(match.weight()).isEqualTo(2);
            assertThat(List.of(match.start(), match.end())).containsExactly(14, 20);
        });
    }

    @Test
    void onlyWinnersAreListed() {
        MemoryTable text = Texts.in("en", "hot  dog");
        assertThat(Found.of(Typed.dic("hot dog\t1", "dog\t2"), text).lines())
                .containsExactly("A, hot dog:  [hot  dog]");
        assertThat(Found.of(Typed.table("A|hot dog", "B|dog"), text).lines())
                .containsExactly("A, hot dog:  [hot  dog]", "B, dog: hot [dog]");
    }

    @Test
    void contextIsCountedInWordsOfAnyScript() {
        assertThat(Found.of(Typed.table("A|中国"), Texts.in("zh", "今天我们喜欢中国音乐节目因为"))
                        .lines())
                .containsExactly("A, 中国: 我们喜欢 [中国] 音乐节目");
        assertThat(Found.of(Typed.table("A|:)"), Texts.in("en", "a b c :) d e f", ":)"))
                        .lines())
                .containsExactly("A, :): b c [:)] d e", "A, :):  [:)]");
        assertThat(Found.of(Typed.table("A|b"), Texts.in("en", "(a, b, c)"), Settings.DEFAULTS, 0)
                        .lines())
                .containsExactly("A, b:  [b]");
    }

    @Test
    void contextIsCutBesideAnEndlessWord() {
        String endless = "𝐱".repeat(5000);
        Match place = Found.of(Typed.table("A|b"), Texts.in("en", endless + " b " + endless))
                .matches()
                .get(0);
        assertThat(place.before()).isEqualTo("𝐱".repeat(40));
        assertThat(place.after()).isEqualTo("𝐱".repeat(39));
    }

    @Test
    void spellingsOfOneWordAreCountedTogetherUnderTheCommonest() {
        MemoryTable texts =
                Texts.in("de", "STRASSE Straße Straße Sand", "Ja ja, zu\nFuß").add("straße", "English");
        Found found = Found.of(Typed.table("B|s*", "A|ja", "A|zu fuss"), texts);
        assertThat(lines(found.words(), "Category", "Word", "Count", "Language"))
                .containsExactly("B|Straße|3|de", "B|Sand|1|de", "B|straße|1|en", "A|ja|2|de", "A|zu Fuß|1|de");
    }

    @Test
    void aCategoryKeepsItsNameBesideAColumnOfThatName() {
        assertThat(Found.of(Typed.table("language|word"), Texts.in("en", "word"))
                        .lines())
                .containsExactly("language, word:  [word]");
    }

    @Test
    void rowsThatCannotBeSearchedAreCounted() {
        Found found = Found.of(
                Typed.table("A|a|1|en"), Texts.in("en", null, "?!", "a cat").add("a", "nl"));
        assertThat(found.lines()).hasSize(1);
        assertThat(found.warnings()).hasSize(2).contains("1 row has no text, and so no matches.");
        assertThat(found.warnings().get(1)).startsWith("1 row has a language with no dictionary (\"nl\")");
    }

    @Test
    void aNegativeContextIsRefused() {
        assertRefused(MatchFinder.CONTEXT, () -> Found.of(Typed.table("A|a"), Texts.in("en"), Settings.DEFAULTS, -1))
                .contains("is -1.");
    }

    private static Dictionary dictionary(Random random) {
        String overlap = random.nextBoolean() ? "category" : "dictionary";
        return Typed.table(Stream.generate(() -> String.join(
                        "|",
                        RandomText.pick(random, PATHS),
                        RandomText.pick(random, ENTRIES),
                        "" + (random.nextInt(7) - 2),
                        "",
                        "",
                        overlap))
                .limit(1 + random.nextInt(20))
                .toArray(String[]::new));
    }

    @Property(seed = "1", tries = 120)
    void rowsAddUpToTheScorersCounts(@ForAll Random random, @ForAll Profile profile, @ForAll boolean stopWords) {
        Dictionary dictionary = dictionary(random);
        var table = new MemoryTable(Texts.COLUMNS);
        for (int row = 0; row < 3; row++) {
            table.add(RandomText.of(random, random.nextInt(20) == 0 ? 3000 : 40), RandomText.language(random));
        }
        boolean leaves = random.nextBoolean();
        Settings settings = RandomText.settings(random, profile)
                .with(ScoringSettings.LEAVES, leaves)
                .with(StopWords.DROP_BUILT_IN, stopWords);
        var options = new Scorer.Options(
                TextInput.Options.of(settings),
                profile,
                Unit.COUNT,
                leaves ? Selection.LEAVES : Selection.ALL,
                stopWords ? StopWords.BUILT_IN : StopWords.NONE);
        var scorer = new Scorer(Texts.COLUMNS, dictionary, options);
        List<double[]> scores = Texts.scores(scorer, table);
        Found found = Found.of(dictionary, table, settings, 2);

        for (int row = 0; row < scores.size(); row++) {
            String id = "Row" + row;
            Map<String, Double> sums = found.matches().stream()
                    .filter(match -> match.source().equals(id))
                    .collect(Collectors.groupingBy(Match::category, Collectors.summingDouble(Match::weight)));
            for (Scorer.CategoryColumn category : scorer.categoryColumns()) {
                assertThat(sums.getOrDefault(category.name(), 0.0))
                        .isCloseTo(scores.get(row)[category.column()], within(1e-8));
            }
        }
        assertThat(Arrays.stream(numbers(found.words(), "Count")).sum())
                .isEqualTo(found.lines().size());
    }

    /** Cut out by its offsets, a match is matched by its entry alone, from its first character to its last. */
    @Property(seed = "2", tries = 50)
    void everyOffsetPointsAtTheMatchedWords(@ForAll Random random, @ForAll Profile profile) {
        String text = RandomText.of(random, 30);
        String language = RandomText.language(random);
        Settings options = RandomText.settings(random, profile);
        for (Match match : Found.of(dictionary(random), Texts.in(language, text), options, 2)
                .matches()) {
            String cut = text.substring(match.start(), match.end());
            assertThat(match.written()).isEqualTo(cut);
            assertThat(text.substring(0, match.start()).strip()).endsWith(match.before());
            assertThat(text.substring(match.end()).strip()).startsWith(match.after());
            assertThat(Found.of(Typed.table("A|" + match.entry()), Texts.in(language, cut), options, 0)
                            .lines())
                    .containsExactly("A, " + match.entry() + ":  [" + cut + "]");
        }
    }
}
