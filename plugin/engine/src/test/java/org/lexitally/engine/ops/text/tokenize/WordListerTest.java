package org.lexitally.engine.ops.text.tokenize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lexitally.engine.ops.Texts.lines;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.Texts;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

class WordListerTest {
    private static final Settings STEMS = Settings.DEFAULTS.with(WordLister.STEMS, true);
    private static final Settings NO_STOP_WORDS = Settings.DEFAULTS.with(StopWords.DROP_BUILT_IN, true);

    private final List<String> warnings = new ArrayList<>();

    private static Settings ngrams(int shortest, int longest) {
        return Settings.DEFAULTS.with(WordLister.NGRAM_MIN, shortest).with(WordLister.NGRAM_MAX, longest);
    }

    private MemoryTable words(Settings settings, String language, String text) {
        Run.Result result = Texts.run(WordLister.OPERATION, new MemoryTable(Columns.of(Column.text("text"))).add(text))
                .with(TextSettings.LANGUAGE, language)
                .with(settings)
                .execute();
        warnings.addAll(result.warnings());
        return result.table(WordLister.WORDS);
    }

    @Test
    void listsEachWordWithItsSentencePositionAndOffsets() {
        MemoryTable words =
                words(Settings.DEFAULTS.with(WordLister.OFFSETS, true), "en", "... It’s OK. &quot;Go\"\non");
        assertThat(lines(words, "Source Row", "Sentence", "Position", "Word", "Folded", "Start", "End"))
                .containsExactly(
                        "Row0|1|1|It’s|it's|4|8",
                        "Row0|1|2|OK|ok|9|11",
                        "Row0|2|3|Go|go|19|21",
                        "Row0|2|4|on|on|23|25");
        assertThat(words.rows()).map(Row::id).containsExactly("Row0_1", "Row0_2", "Row0_3", "Row0_4");
    }

    @Test
    void ngramsStayInTheirSentence() {
        MemoryTable ngrams = words(ngrams(2, 3), "en", "A b, C d. E f. G");
        assertThat(ngrams.rows()).map(Row::id).startsWith("Row0_1_2", "Row0_1_3", "Row0_2_2");
        assertThat(lines(ngrams, "Word")).containsExactly("A b", "A b, C", "b, C", "b, C d", "C d", "E f");
    }

    /** The stems are those of SnowballC::wordStem. */
    @Test
    void anNgramNeitherHoldsNorSkipsAStopWord() {
        assertThat(lines(
                        words(ngrams(1, 2).or(STEMS).or(NO_STOP_WORDS), "en", "The worried dogs of cities"),
                        "Position",
                        "Stem"))
                .containsExactly("2|worri", "2|worri dog", "3|dog", "5|citi");
    }

    @Test
    void aLanguageWithNoStemmerOrListKeepsItsWordsWithAWarning() {
        assertThat(lines(words(STEMS.or(NO_STOP_WORDS), "zh", "我们喜欢"), "Stem")).containsExactly("我们", "喜欢");
        assertThat(warnings)
                .containsExactly(
                        "There are no stop words for zh, so its texts keep all their words.",
                        "There is no stemmer for zh, so its stems are the folded words.");
    }

    @Test
    void impossibleSettingsAreRefused() {
        assertThatThrownBy(() -> words(ngrams(2, 1), "en", "")).hasMessageContaining("the smaller one first");
        assertThatThrownBy(() -> words(STEMS, "", "")).hasMessageContaining("Stems depend on the language");
        assertThatThrownBy(() -> words(NO_STOP_WORDS, "", ""))
                .hasMessageContaining("stop words depend on the language");
    }

    @Test
    void aLongRunWithoutSpacesIsSplitAsItsSentencesAre() {
        assertThat(
                        lines(words(Settings.DEFAULTS, "zh", "我们喜欢中国经济发展".repeat(2000) + "𠀀".repeat(5000)), "Folded")
                                .stream()
                                .distinct())
                .containsExactly("我们", "喜欢", "中国", "经济", "发展", "𠀀");
    }
}
