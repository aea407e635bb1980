package org.lexitally.engine.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import org.lexitally.engine.scoring.CompiledDictionary;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextSettings;

class DeferredDictionaryTest {
    private final List<String> read = new ArrayList<>();
    private final Dictionary dictionary =
            Dictionary.concat(List.of(part("en", "good", "bad"), part("nl", "goed", "slecht")));

    private Dictionary part(String tag, String good, String bad) {
        var language = new Language(tag);
        Entry heading = new Origin("mood", language).entry(Category.parse("valence"), null, 1, null);
        return Dictionary.deferred(language, List.of(heading), () -> {
            read.add(tag);
            return List.of(
                    heading.variant(heading.category(), good, 2, null),
                    heading.variant(heading.category(), bad, -1, null));
        });
    }

    @Test
    void aLanguageIsReadOnceAndOnlyForItsTexts() {
        var compiled = CompiledDictionary.of(dictionary);
        assertThat(read).isEmpty();

        assertThat(compiled.score("goed zo", "nl").get("valence")).isEqualTo(100);
        assertThat(compiled.score("slecht", "nl-BE").get("valence")).isEqualTo(-100);
        assertThat(read).containsExactly("nl");

        assertThat(dictionary.entries()).extracting(Entry::text).containsExactly("good", "bad", "goed", "slecht");
        assertThat(read).containsExactly("nl", "en");
    }

    @Test
    void sentimentIsTheSameAsFromTheRows() {
        var texts = new MemoryTable(Columns.of(Column.text("text"), Column.text("language")));
        texts.add("goed goed slecht", "nl");

        for (Dictionary given : List.of(dictionary, new Dictionary(dictionary.entries()))) {
            MemoryTable scores = Run.of(SentimentScorer.OPERATION)
                    .with(TextSettings.TEXTS, texts)
                    .with(DictionaryTable.INPUT, DictionaryTable.of(given))
                    .execute()
                    .table(SentimentScorer.SCORES);
            assertThat(scores.rows().get(0).number(2)).isEqualTo(3);
        }
    }
}
