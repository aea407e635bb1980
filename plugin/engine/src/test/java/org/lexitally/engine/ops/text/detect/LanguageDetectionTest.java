package org.lexitally.engine.ops.text.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.ops.score.categories.CategoryScorer;
import org.lexitally.engine.text.TextSettings;

class LanguageDetectionTest {
    private static final String ENGLISH = "I am very happy today, because the sun is shining.";
    private static final String DUTCH = "Ik ben vandaag erg blij, want de zon schijnt.";
    private static final String GERMAN = "Ich bin heute sehr froh, weil die Sonne scheint.";

    private static Run of(String... texts) {
        var table = new MemoryTable(Columns.of(Column.text("text")));
        for (String text : texts) {
            table.add(new Object[] {text});
        }
        return Run.of(LanguageDetection.OPERATION).with(TextSettings.TEXTS, table);
    }

    private static List<String> languages(Run.Result result) {
        return result.table(LanguageDetection.TEXTS).rows().stream()
                .map(row -> row.text(1))
                .toList();
    }

    @Test
    void addsTheLanguageAndTheConfidenceWithNoWarning() {
        Run.Result result = of(ENGLISH, DUTCH).execute();
        MemoryTable table = result.table(LanguageDetection.TEXTS);
        assertThat(table.columns().names()).containsExactly("text", "language", "Confidence");
        assertThat(languages(result)).containsExactly("en", "nl");
        assertThat(table.rows()).allSatisfy(row -> assertThat(row.number(2)).isBetween(0.9, 1.0));
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void oneWarningCountsTheMissingAnswersByTheirCause() {
        Run.Result result = of(DUTCH, null, "", "ok", GERMAN)
                .with(LanguageDetection.CANDIDATES, "English; nl_BE, ")
                .execute();
        assertThat(languages(result)).containsExactly("nl-BE", null, null, null, null);
        assertThat(result.table(LanguageDetection.TEXTS).rows().subList(1, 5))
                .allSatisfy(row -> assertThat(row.number(2)).isNaN());
        assertThat(result.warnings())
                .containsExactly("The language is missing in 4 rows of 5. 3 texts are empty, too short or unclear."
                        + " 1 text seems to be in a language that is not a candidate (\"de\").");
    }

    @Test
    void aCandidateThatIsNoLanguageOrUnknownToTheModelIsAnError() {
        assertThatThrownBy(
                        () -> of().with(LanguageDetection.CANDIDATES, "en,Duch").execute())
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.argument()).contains(LanguageDetection.CANDIDATES))
                .hasMessageStartingWith("\"Duch\" is not a language.");
        assertThatThrownBy(() ->
                        of().with(LanguageDetection.CANDIDATES, "en,Amharic").execute())
                .hasMessageStartingWith("The language \"am\" cannot be detected.");
    }

    @Test
    void aLaterNodeThatKeepsToTheOldLanguagesWarnsWhereTheyDiffer() {
        var table = new MemoryTable(Columns.of(Column.text("language"), Column.text("text")));
        table.add("en", ENGLISH);
        table.add("en", DUTCH);
        Run scoring = Run.of(CategoryScorer.OPERATION)
                .with(DictionaryTable.INPUT, DictionaryTable.of(Typed.table("joy|happy")))
                .with(
                        TextSettings.TEXTS,
                        of().with(TextSettings.TEXTS, table).execute().table(LanguageDetection.TEXTS));
        assertThat(scoring.with(TextSettings.LANGUAGE_COLUMN, "language")
                        .execute()
                        .warnings())
                .anyMatch(warning -> warning.startsWith("The column \"language (#1)\" gives 1 of"));
    }

    @Test
    void threadsKeepTheRowsInOrder() {
        List<String> texts = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < 1_000; i++) {
            Collections.addAll(texts, ENGLISH, DUTCH, GERMAN);
            Collections.addAll(expected, "en", "nl", "de");
        }
        Run run = of(texts.toArray(String[]::new)).with(new Workers(4, ForkJoinPool.commonPool()));
        assertThat(languages(run.execute())).isEqualTo(expected);
    }
}
