package org.lexitally.engine.internal.scoretable;

import static org.lexitally.engine.text.TextSettings.TEXTS;

import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.ops.score.categories.CategoryScorer;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;

/** Runs of both scorers with a small dictionary. Dutch lacks the category "we". */
final class Scorings {
    private static final MemoryTable DICTIONARY = table("Category,Entry,Language,Weight")
            .add("positive", "good", "en", "2")
            .add("positive", "well done", "en", "3")
            .add("negative", "bad", "en", "1")
            .add("we", "we", "en", "1")
            .add("positive", "goed", "nl", "2")
            .add("negative", "slecht", "nl", "1");

    private Scorings() {}

    static MemoryTable table(String names) {
        return new MemoryTable(
                new Columns(Stream.of(names.split(",", -1)).map(Column::text).toList()));
    }

    static Run score(MemoryTable input) {
        return Run.of(CategoryScorer.OPERATION).with(TEXTS, input).with(DictionaryTable.INPUT, DICTIONARY);
    }

    static Run sentiment(MemoryTable input) {
        return Run.of(SentimentScorer.OPERATION).with(TEXTS, input).with(DictionaryTable.INPUT, DICTIONARY);
    }

    /** Both scorers call their table "scores". */
    static MemoryTable result(Run run) {
        return run.execute().table(CategoryScorer.SCORES);
    }
}
