package org.lexitally.engine.internal.methods;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Version;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.ops.score.categories.CategoryScorer;
import org.lexitally.engine.ops.score.sentiment.SentimentScore;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import org.lexitally.engine.scoring.TableSettings;
import org.lexitally.engine.text.TextSettings;

class MethodsParagraphTest {
    private static Run scorer(Operation operation) {
        var texts = new MemoryTable(Columns.of(Column.text("speaker"), Column.text("text")));
        texts.add("Ann", "I am not happy");
        return Run.of(operation)
                .with(TextSettings.TEXTS, texts)
                .with(DictionaryTable.INPUT, DictionaryTable.of(BuiltinDictionary.load(2, List.of("en"))))
                .with(TextSettings.LANGUAGE, "en");
    }

    @Test
    void theColumnsCarryAllThatTheScorerSays() {
        Run.Result result = scorer(CategoryScorer.OPERATION)
                .with(TableSettings.BY, List.of("speaker"))
                .with(TableSettings.MIN_WORDS, 3)
                .with(TextSettings.IGNORE_ACCENTS, true)
                .execute();

        String later = MethodsParagraph.ofScores(
                        result.table(CategoryScorer.SCORES).columns().list())
                .text();

        assertThat(later)
                .isEqualTo(result.fact(Methods.PARAGRAPH).orElseThrow())
                .startsWith("The texts (text) were scored with Lexitally " + Version.CURRENT
                        + ", using edition 2 of its model-written dictionary builtin:lexitally (SHA-256 ")
                .contains(
                        "language was set to en",
                        "pooled by speaker",
                        "fewer than 3 words",
                        "accents were ignored",
                        "percentages of the words");
    }

    @Test
    void sentimentNamesItsScoreAndFactors() {
        assertThat(scorer(SentimentScorer.OPERATION)
                        .with(SentimentScorer.SCORE, SentimentScore.PER_WORD)
                        .with(SentimentScorer.MODAL_FACTOR, 0.3)
                        .execute()
                        .fact(Methods.PARAGRAPH)
                        .orElseThrow())
                .contains("their sum per word", "the modal factor was 0.3", "multiplied by -0.75");
    }

    @Test
    void scoresOfAnotherVersionKeepItAndTheAnalysisNamesThisOne() {
        Column old = new ScoreInfo(ScoreInfo.Kind.CATEGORY, "care")
                .with(new Methods("post", "moral #0123456789abcdef", "unit: count; speed: 7", "0.1.0", ""))
                .column(ColumnType.NUMBER);

        assertThat(MethodsParagraph.ofScores(List.of(old, old.named("again")))
                        .add("Groups were compared.")
                        .cite("B (2).")
                        .cite("A (1).")
                        .text())
                .isEqualTo("The texts (post) were scored with Lexitally 0.1.0, using the dictionary moral (SHA-256"
                        + " 0123456789ab). Category scores are weighted counts of matches; the speed was 7. Groups"
                        + " were compared. The analysis was run with Lexitally " + Version.CURRENT
                        + ". References: A (1). B (2).");
    }

    @Test
    void nothingIsSaidOfScoresThatCarryNothing() {
        assertThat(MethodsParagraph.ofScores(List.of(Column.number("joy"))).text())
                .isEqualTo("The analysis was run with Lexitally " + Version.CURRENT + ".");
    }
}
