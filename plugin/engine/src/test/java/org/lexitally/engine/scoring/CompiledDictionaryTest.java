package org.lexitally.engine.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.engine.text.TextSplitter;

class CompiledDictionaryTest {
    private static final Dictionary MOOD = Typed.table(
            "affect > joy|happy|2.125|en", "affect > sad|sob*|1|en", "affect > joy|blij|1|nl", "affect > joy|the|1|en");
    private static final Settings COUNTS = Settings.DEFAULTS.with(ScoringSettings.UNIT, Unit.COUNT);

    private static double[] get(TextScores scores, String... names) {
        return Stream.of(names).mapToDouble(scores::get).toArray();
    }

    /** The filter shows that a stream needs no other classes of the engine than the serial form's and some enums. */
    private static CompiledDictionary copy(CompiledDictionary original) throws Exception {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(original);
        }
        try (var in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            in.setObjectInputFilter(ObjectInputFilter.Config.createFilter(
                    "java.lang.*;java.util.*;org.lexitally.engine.scoring.*;org.lexitally.engine.text.*;!*"));
            return (CompiledDictionary) in.readObject();
        }
    }

    @Test
    void scoresGoByName() {
        TextScores scores = CompiledDictionary.of(MOOD).score("They sobbed and sobbed.", "English");
        assertThat(get(scores, "WC", "Dic", "affect", "sad", "joy", "Period")).containsExactly(4, 50, 50, 50, 0, 25);
        assertThatThrownBy(() -> scores.get("afect"))
                .isInstanceOf(InputException.class)
                .hasMessage("There is no score \"afect\". Did you mean \"affect\"?");
    }

    @Test
    void whatCannotBeKnownIsMissing() {
        var dictionary = CompiledDictionary.of(MOOD);
        assertThat(get(dictionary.score("zo blij", "nl"), "joy", "sad")).containsExactly(50, Double.NaN);
        assertThat(get(dictionary.score("!", "en"), "WC", "joy")).containsExactly(0, Double.NaN);
        assertThat(dictionary.score("happy", "fr").toArray()).containsOnly(Double.NaN);
        assertThat(dictionary.score("happy", "").toArray()).containsOnly(Double.NaN);
        assertThat(dictionary.score(null, "en").toArray()).containsOnly(Double.NaN);
    }

    @Test
    void aResultOutlastsTheNextText() {
        var dictionary = CompiledDictionary.of(MOOD, COUNTS);
        TextScores first = dictionary.score("sob", "en");
        List<TextMatch> matches = dictionary.matches("sob", "en");
        dictionary.score("sob sob", "en");
        assertThat(dictionary.matches("nothing", "en")).isEmpty();
        assertThat(first.get("sad")).isEqualTo(1);
        assertThat(matches).hasSize(2);
    }

    @Test
    void matchesHaveTheirPlacesAndNegators() {
        var dictionary = CompiledDictionary.of(MOOD, COUNTS.with(ScoringSettings.NEGATED, Negation.DROP));
        assertThat(dictionary.matches("Not happy, I sob", "en"))
                .extracting(
                        TextMatch::start, TextMatch::end, TextMatch::category, TextMatch::weight, TextMatch::negator)
                .containsExactly(
                        tuple(4, 9, "joy", 2.125, "Not"),
                        tuple(4, 9, "affect", 2.125, "Not"),
                        tuple(13, 16, "sad", 1.0, null),
                        tuple(13, 16, "affect", 1.0, null));
        assertThat(dictionary.score("Not happy, I sob", "en").get("affect")).isEqualTo(1);
    }

    @Test
    void wordsAndSentencesFollowTheSettings() {
        var dictionary = CompiledDictionary.of(MOOD, COUNTS.with(TextSettings.MENTIONS, TextSettings.Use.DROP));
        assertThat(dictionary.words("Hi @ann. So HAPPY!", "en"))
                .extracting(TextSplitter.Word::folded)
                .containsExactly("hi", "so", "happy");
        assertThat(dictionary.sentences("Hi Ann. So HAPPY!", "en"))
                .extracting(TextSplitter.Sentence::written)
                .containsExactly("Hi Ann.", "So HAPPY!");
    }

    @Test
    void threadsShareOneInstance() {
        var dictionary = CompiledDictionary.of(MOOD, COUNTS);
        List<CompletableFuture<Boolean>> threads = IntStream.rangeClosed(1, 8)
                .mapToObj(words -> CompletableFuture.supplyAsync(
                        () -> IntStream.range(0, 2000)
                                .allMatch(i -> dictionary
                                                .score(
                                                        (i % 2 == 0 ? "the " : "blij ").repeat(words),
                                                        i % 2 == 0 ? "en" : "nl")
                                                .get("joy")
                                        == words),
                        task -> new Thread(task).start()))
                .toList();
        assertThat(threads).allMatch(CompletableFuture::join);
    }

    @Test
    void aCopyKeepsTheSettingsStopWordsAndCues() throws Exception {
        Settings settings = COUNTS.with(ScoringSettings.NEGATED, Negation.SEPARATE)
                .with(ScoringSettings.CATEGORIES, List.of("joy", "sad"))
                .with(TextSettings.IGNORE_ACCENTS, true)
                .with(StopWords.DROP_BUILT_IN, true);
        CompiledDictionary copy = copy(CompiledDictionary.of(MOOD, settings)
                .withStopWords(new MemoryTable(Columns.of(Column.text("Word"))).add("sobs"))
                .withCues(new MemoryTable(Columns.of(Column.text("Cue"))).add("nae")));
        assertThat(copy.names()).contains("joy", "joy (negated)").doesNotContain("affect");
        assertThat(get(copy.score("the sobs, not háppy, nae sobbing", "en"), "joy", "sad", "sad (negated)"))
                .containsExactly(2.125, 0, 1);
    }

    @Test
    void aCopyOfTheBuiltInDictionaryKeepsItsConditionsAndPhrases() throws Exception {
        var original = CompiledDictionary.of(BuiltinDictionary.load(2, BuiltinDictionary.tags(2)));
        CompiledDictionary copy = copy(original);
        String text =
                "We would like a lot of tea, but I don't like that :) Wij houden van de hond. Nós não vamos hoje.";
        assertThat(copy.score("We love our dog.", "en").get("we")).isEqualTo(50);
        for (String language : BuiltinDictionary.tags(2)) {
            assertThat(copy.matches(text, language)).isNotEmpty().isEqualTo(original.matches(text, language));
        }
    }

    @Test
    void cuesNeedASettingThatUsesThem() {
        assertThatThrownBy(() -> CompiledDictionary.of(MOOD)
                        .withCues(new MemoryTable(Columns.of(Column.text("Cue"))).add("nae")))
                .hasMessageContaining("do not ask for negation");
    }
}
