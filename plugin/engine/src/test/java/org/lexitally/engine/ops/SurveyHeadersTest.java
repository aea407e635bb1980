package org.lexitally.engine.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.ops.score.categories.CategoryScorer;
import org.lexitally.engine.ops.score.matches.MatchFinder;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import org.lexitally.engine.ops.score.words.WordStatistics;
import org.lexitally.engine.ops.text.segment.Segmenter;
import org.lexitally.engine.ops.text.tokenize.WordLister;
import org.lexitally.engine.text.TextSettings;

/** Surveys as KNIME's readers give them, with the further header rows among the data. */
class SurveyHeadersTest {
    static List<Operation> operations() {
        return List.of(
                CategoryScorer.OPERATION,
                SentimentScorer.OPERATION,
                MatchFinder.OPERATION,
                WordStatistics.OPERATION,
                WordLister.OPERATION,
                Segmenter.OPERATION);
    }

    private static MemoryTable survey(String firstColumn) {
        return new MemoryTable(Columns.of(Column.text(firstColumn), Column.text("text")));
    }

    private static Run.Result run(Operation operation, MemoryTable survey) {
        var dictionary = new MemoryTable(Columns.of(Column.text("Category"), Column.text("Entry")))
                .add("positive", "good")
                .add("negative", "bad");
        Run run = Texts.run(operation, survey.add("7", "It was bad.")).with(TextSettings.LANGUAGE, "en");
        return (operation.inputs().contains(DictionaryTable.INPUT) ? run.with(DictionaryTable.INPUT, dictionary) : run)
                .execute();
    }

    @ParameterizedTest
    @MethodSource("operations")
    void aHeaderIsNeverTakenForAnAnswer(Operation operation) {
        assertThatThrownBy(() -> run(operation, survey("StartDate").add("Start Date", "Was it a good day?")))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("Qualtrics", "\"Skip first data rows\" to the number of rows before");
        assertThatThrownBy(() ->
                        run(operation, survey("id").add("Id", "A good day?").add("", "{\"ImportId\":\"QID1\"}")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Qualtrics");
        assertThatThrownBy(() -> run(operation, survey("Respondent ID").add("", "Open-Ended Response")))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("SurveyMonkey", "\"Skip first data rows\" to the number of rows before");
    }

    @Test
    void answersThatOnlyResembleOneAreScored() {
        MemoryTable survey = survey("StartDate")
                .add("2026-01-05", "Start Date")
                .add("2026-01-06", "{ImportId}")
                .add("2026-01-07", "An Open-Ended Response");
        assertThat(run(CategoryScorer.OPERATION, survey)
                        .table(CategoryScorer.SCORES)
                        .rows())
                .hasSize(4);
    }
}
