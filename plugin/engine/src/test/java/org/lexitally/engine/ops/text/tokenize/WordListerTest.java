package org.lexitally.engine.ops.text.tokenize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.ops.text.tokenize.WordLister.Options;
import org.lexitally.engine.ops.text.tokenize.WordLister.Word;
import org.lexitally.engine.text.StopWords;

class WordListerTest {
    private final List<String> warnings = new ArrayList<>();

    private List<Word> words(Options options, String language, String text) {
        var table = new MemoryTable(Columns.of(Column.text("text"))).add(text);
        var lister = new WordLister(
                new TextInput(table.columns(), new TextInput.Options("text", null, language, false)), options);
        List<Word> words = new ArrayList<>();
        table.read(row -> lister.list(row, words::add));
        lister.report(warnings::add);
        return words;
    }

    @Test
    void listsEachWordWithItsSentencePositionAndOffsets() {
        assertThat(words(Options.WORDS, "en", "... It’s OK. &quot;Go\"\non"))
                .containsExactly(
                        new Word(1, 1, 1, "It’s", "it's", "it's", 4, 8),
                        new Word(1, 2, 1, "OK", "ok", "ok", 9, 11),
                        new Word(2, 3, 1, "Go", "go", "go", 19, 21),
                        new Word(2, 4, 1, "on", "on", "on", 23, 25));
    }

    @Test
    void ngramsStayInTheirSentence() {
        assertThat(words(new Options(2, 3, StopWords.NONE, false, false), "en", "A b, C d. E f. G"))
                .map(Word::written)
                .containsExactly("A b", "A b, C", "b, C", "b, C d", "C d", "E f");
    }

    /** The stems are those of SnowballC::wordStem. */
    @Test
    void anNgramNeitherHoldsNorSkipsAStopWord() {
        assertThat(words(new Options(1, 2, StopWords.BUILT_IN, true, false), "en", "The worried dogs of cities"))
                .map(word -> word.position() + " " + word.stem())
                .containsExactly("2 worri", "2 worri dog", "3 dog", "5 citi");
    }

    @Test
    void aLanguageWithNoStemmerOrListKeepsItsWordsWithAWarning() {
        assertThat(words(new Options(1, 1, StopWords.BUILT_IN, true, false), "zh", "我们喜欢"))
                .map(Word::stem)
                .containsExactly("我们", "喜欢");
        assertThat(warnings)
                .containsExactly(
                        "There are no stop words for zh, so its texts keep all their words.",
                        "There is no stemmer for zh, so its stems are the folded words.");
    }

    @Test
    void impossibleSettingsAreRefused() {
        assertThatThrownBy(() -> words(new Options(2, 1, StopWords.NONE, false, false), "en", ""))
                .hasMessageContaining("the smaller one first");
        assertThatThrownBy(() -> words(new Options(1, 1, StopWords.NONE, true, false), "", ""))
                .hasMessageContaining("Stems depend on the language");
        assertThatThrownBy(() -> words(new Options(1, 1, StopWords.BUILT_IN, false, false), "", ""))
                .hasMessageContaining("stop words depend on the language");
    }

    @Test
    void aLongRunWithoutSpacesIsSplitAsItsSentencesAre() {
        assertThat(words(Options.WORDS, "zh", "我们喜欢中国经济发展".repeat(2000) + "𠀀".repeat(5000)).stream()
                        .map(Word::folded)
                        .distinct())
                .containsExactly("我们", "喜欢", "中国", "经济", "发展", "𠀀");
    }
}
