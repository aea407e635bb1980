package org.lexitally.engine.internal.scoretable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.internal.scoretable.Scorings.result;
import static org.lexitally.engine.internal.scoretable.Scorings.score;
import static org.lexitally.engine.internal.scoretable.Scorings.sentiment;
import static org.lexitally.engine.internal.scoretable.Scorings.table;
import static org.lexitally.engine.ops.compare.Tables.NA;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.assertRefused;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.texts;
import static org.lexitally.engine.scoring.TableSettings.BY;
import static org.lexitally.engine.scoring.TableSettings.LAYOUT;
import static org.lexitally.engine.scoring.TableSettings.MORE_TEXT_COLUMNS;
import static org.lexitally.engine.text.TextSettings.LANGUAGE;
import static org.lexitally.engine.text.TextSettings.TEXTS;
import static org.lexitally.engine.text.TextSettings.TEXT_COLUMN;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.DetectedLanguage;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.internal.ratings.Scores;
import org.lexitally.engine.ops.score.categories.CategoryScorer;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import org.lexitally.engine.ops.text.tokenize.WordLister;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.TextLayout;
import org.lexitally.engine.scoring.Unit;

class TextColumnsTest {
    private static final String ENGLISH = "We think that the weather is very good today";
    private static final String DUTCH = "Het weer is vandaag heel goed en de zon schijnt";

    private static Run of(Run run, TextLayout layout, String first, String second) {
        return run.with(TEXT_COLUMN, first)
                .with(MORE_TEXT_COLUMNS, List.of(second))
                .with(LAYOUT, layout);
    }

    private static Run survey(MemoryTable answers, TextLayout layout) {
        return of(score(answers), layout, "q1", "q2").with(LANGUAGE, "en");
    }

    @Test
    void theLayoutsAgreeWithRunsOnSingleColumns() {
        var random = new Random(3);
        List<String> words = List.of("good", "bad", "well", "done", "we");
        MemoryTable answers = table("team,q1,q2");
        for (int i = 0; i < 60; i++) {
            answers.add(Stream.concat(
                            Stream.of("t" + i % 3),
                            Stream.generate(() -> random.ints(random.nextInt(9), 0, 5)
                                            .mapToObj(words::get)
                                            .collect(Collectors.joining(" ")))
                                    .limit(2))
                    .toArray());
        }
        for (List<String> by : List.of(List.<String>of(), List.of("team"))) {
            List<double[]> alone = Stream.of("q1", "q2")
                    .map(column ->
                            counts(score(answers).with(TEXT_COLUMN, column).with(LANGUAGE, "en"), by, "positive"))
                    .toList();
            int rows = alone.get(0).length;
            assertNear(counts(survey(answers, TextLayout.SIDE_BY_SIDE), by, "q1_positive"), 0, alone.get(0));
            assertNear(counts(survey(answers, TextLayout.SIDE_BY_SIDE), by, "q2_positive"), 0, alone.get(1));
            assertNear(
                    counts(survey(answers, TextLayout.ROWS), by, "positive"),
                    0,
                    IntStream.range(0, 2 * rows)
                            .mapToDouble(i -> alone.get(i % 2)[i / 2])
                            .toArray());
            assertNear(
                    counts(survey(answers, TextLayout.JOINED), by, "positive"),
                    0,
                    IntStream.range(0, rows)
                            .mapToDouble(i -> alone.get(0)[i] + alone.get(1)[i])
                            .toArray());
        }
    }

    private static double[] counts(Run run, List<String> by, String column) {
        return numbers(result(run.with(BY, by).with(ScoringSettings.UNIT, Unit.COUNT)), column);
    }

    @Test
    void scoresSideBySideAreKnownByTheirPropertiesAndByTheirNames() {
        MemoryTable answers = table("team,q1,q2").add("a", "good", "so bad");
        for (Run run : List.of(score(answers), sentiment(answers))) {
            Columns columns = result(of(run, TextLayout.SIDE_BY_SIDE, "q1", "q2")
                            .with(LANGUAGE, "en")
                            .with(BY, List.of("team")))
                    .columns();
            var byName = new Scores(new Columns(columns.list().stream()
                    .map(column -> new Column(column.name(), column.type()))
                    .toList()));
            for (int i = 0; i < columns.size(); i++) {
                assertThat(byName.info(i).map(ScoreInfo::name))
                        .isEqualTo(ScoreInfo.of(columns.get(i)).map(ScoreInfo::name));
            }
            assertThat(ScoreInfo.of(columns.get(3)).orElseThrow().methods().text())
                    .isEqualTo("q1");
            assertThat(ScoreInfo.of(columns.get(columns.size() - 1))
                            .orElseThrow()
                            .methods()
                            .text())
                    .isEqualTo("q2");
        }
    }

    @Test
    void aWideParallelTableGivesTargetsAndRatersInTheLanguagesOfItsNames() {
        MemoryTable wide = table("id,language,text_en,Dutch").add("x", "fr", "good goed", "good goed goed goed");
        MemoryTable rows =
                result(of(score(wide), TextLayout.ROWS, "text_en", "Dutch").with(ScoringSettings.UNIT, Unit.COUNT));
        assertThat(texts(rows, "language (#1)")).containsExactly("en", "nl");
        assertNear(numbers(rows, "positive"), 0, 2, 6);
        assertThat(rows.rows().stream().map(row -> row.id())).containsExactly("Row0_1", "Row0_2");
        assertThat(Guess.target(rows.columns())).contains("Source Row");
        assertThat(Guess.rater(rows.columns())).contains("Text Column");
        assertThat(Guess.languageOf("text", rows.columns())).contains("language (#1)");
        assertThat(of(score(wide), TextLayout.ROWS, "text_en", "Dutch")
                        .with(LANGUAGE, "en")
                        .execute()
                        .warnings())
                .anyMatch(warning -> warning.contains("named for languages"));
        assertRefused(
                TEXT_COLUMN,
                () -> survey(table("q1,q2"), TextLayout.ROWS)
                        .with(LANGUAGE, "names")
                        .execute());
    }

    @Test
    void aTranslationBesideItsOriginalHasItsOwnLanguage() {
        MemoryTable both = table("language,text,Translated Text,Translated Into")
                .add("nl", "heel goed", "very very very good", "en");
        assertNear(
                numbers(result(of(score(both), TextLayout.ROWS, "text", "Translated Text")), "positive"), 0, 100, 50);
        assertNear(
                numbers(result(of(score(both), TextLayout.ROWS, "Translated Text", "text")), "positive"), 0, 50, 100);
    }

    @Test
    void eachColumnTakesTheLanguageThatWasDetectedInIt() {
        Columns columns = table("q1,q2").columns();
        for (String source : List.of("q1", "q2")) {
            columns = columns.plus(DetectedLanguage.columns(columns, source));
        }
        var answers = new MemoryTable(columns).add("good", "heel goed", "en", 1, "nl", 1);
        assertNear(numbers(result(of(score(answers), TextLayout.ROWS, "q1", "q2")), "positive"), 0, 200, 100);
    }

    @Test
    void aDetectedLanguageIsShownAndNeverForced() {
        MemoryTable posts =
                table("text").add(ENGLISH).add(DUTCH).add("ok").add("Ich bin heute sehr froh und die Sonne scheint");
        Run.Result run = score(posts).with(LANGUAGE, "Auto").execute();
        assertThat(texts(run.table(CategoryScorer.SCORES), "language")).containsExactly("en", "nl", null, "de");
        assertNear(numbers(run.table(CategoryScorer.SCORES), "WC"), 0, 9, 10, NA, NA);
        assertThat(String.join("\n", run.warnings())).contains("1 row has too little", "no dictionary (\"de\")");
        assertRefused(
                        LANGUAGE,
                        () -> Run.of(WordLister.OPERATION)
                                .with(TEXTS, posts)
                                .with(LANGUAGE, "auto")
                                .execute())
                .contains("Language Detector");
    }

    @Test
    void aShortTurnTakesTheLanguageOfItsGroupOrIsCounted() {
        MemoryTable turns = table("who,text")
                .add("Ann", "Goed")
                .add("Bo", "ok")
                .add("Cy", ENGLISH)
                .add("Ann", DUTCH)
                .add("Ann", "Slecht")
                .add("Cy", DUTCH);
        Run.Result run =
                sentiment(turns).with(LANGUAGE, "auto").with(BY, List.of("who")).execute();
        MemoryTable pooled = run.table(SentimentScorer.SCORES);
        assertThat(texts(pooled, "language")).containsExactly("nl", null, "en, nl");
        assertNear(numbers(pooled, "Texts"), 0, 3, 0, 2);
        assertNear(numbers(pooled, "Words"), 0, 12, NA, 19);
        assertThat(run.warnings()).anyMatch(warning -> warning.startsWith("1 text could not be scored"));
    }
}
