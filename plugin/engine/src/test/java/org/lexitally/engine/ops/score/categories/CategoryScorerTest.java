package org.lexitally.engine.ops.score.categories;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import org.lexitally.engine.scoring.CompiledDictionary;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

class CategoryScorerTest {
    private static final Dictionary MOOD = Typed.table("positive|happy|1|en|mood", "negative|sob*|1|en|mood");
    private static final Table TEXTS = new MemoryTable(Columns.of(Column.text("text"), Column.text("lang")))
            .add("They sob and sob.", "en")
            .add(null, "en")
            .add("so happy", "English");

    private static Run run() {
        return Run.of(CategoryScorer.OPERATION)
                .with(TextSettings.TEXTS, TEXTS)
                .with(DictionaryTable.INPUT, DictionaryTable.of(MOOD));
    }

    /** A plan as KNIME makes it, in which the rows of only some inputs are known. */
    private static final class Plan extends Context {
        final Map<String, Supplier<String>> facts = new HashMap<>();
        final List<Input> previewed = new ArrayList<>();
        private final List<Input> known;

        Plan(Operation operation, Input... known) {
            super(Settings.DEFAULTS.with(TextSettings.TEXT_COLUMN, "text"));
            this.known = List.of(known);
            operation.plan(this);
        }

        @Override
        public Optional<Table> preview(Input input) {
            previewed.add(input);
            return known.contains(input) ? super.preview(input) : Optional.empty();
        }

        @Override
        protected Table find(Input input, Progress progress) {
            return Map.of(
                            TextSettings.TEXTS, TEXTS,
                            DictionaryTable.INPUT, DictionaryTable.of(MOOD),
                            StopWords.INPUT, StopWords.parse("so").table())
                    .get(input);
        }

        @Override
        public void publish(String name, Supplier<String> value) {
            facts.put(name, value);
        }

        @Override
        public boolean wants(Output output) {
            return true;
        }

        @Override
        public Workers workers() {
            return Workers.CALLER_ONLY;
        }

        @Override
        public void warn(String warning) {
            throw new AssertionError(warning);
        }

        @Override
        protected TableWriter create(Output output, Schema schema) {
            throw new AssertionError("A plan writes no rows.");
        }

        @Override
        protected void accept(Output output, Object content) {
            throw new AssertionError("A plan makes no plot.");
        }

        Methods methods() {
            return ScoreInfo.of(planned(CategoryScorer.SCORES)
                            .orElseThrow()
                            .columns()
                            .get(2))
                    .orElseThrow()
                    .methods();
        }
    }

    @Test
    void eachRowKeepsItsCellsAndGetsItsScores() {
        Run.Result result = run().execute();
        MemoryTable scores = result.table(CategoryScorer.SCORES);
        assertThat(scores.columns().names())
                .startsWith("text", "lang", "WC", "WPS", "BigWords", "Dic", "positive", "negative", "AllPunc");
        assertThat(scores.rows()).extracting(row -> row.text(1)).containsExactly("en", "en", "English");
        assertThat(scores.rows().stream().mapToDouble(row -> row.number(7)).toArray())
                .containsExactly(50, Double.NaN, 0);
        assertThat(result.warnings()).containsExactly("1 row has no text, so all scores are missing.");
    }

    @Test
    void aRowHasTheScoresOfItsTextAlone() {
        Row row = run().execute().table(CategoryScorer.SCORES).rows().get(0);
        double[] alone =
                CompiledDictionary.of(MOOD).score("They sob and sob.", "en").toArray();
        assertThat(IntStream.range(2, 2 + alone.length).mapToDouble(row::number).toArray())
                .containsExactly(alone);
    }

    @Test
    void theMethodsArePublished() {
        Run.Result result = run().with(ScoringSettings.UNIT, Unit.COUNT).execute();
        assertThat(result.fact("profile")).contains("standard");
        assertThat(result.fact("dictionary.hash")).contains(MOOD.hash());
        assertThat(result.fact("methods").orElseThrow())
                .contains("dictionary: mood #" + MOOD.hash(), "language: from the column lang", "unit: count");
    }

    @Test
    void aPlanHasTheMethodsAsFarAsTheyAreKnown() {
        var withoutRows = new Plan(CategoryScorer.OPERATION);
        assertThat(withoutRows.planned(CategoryScorer.SCORES)).isEmpty();
        assertThat(withoutRows.facts).containsOnlyKeys("version", "profile", "dictionary.hash", "methods", "paragraph");
        assertThat(withoutRows.facts.get("methods").get()).isEmpty();

        assertThat(new Plan(CategoryScorer.OPERATION, DictionaryTable.INPUT).methods())
                .extracting(Methods::text, Methods::dictionary, Methods::settings)
                .containsExactly("text", "mood #" + MOOD.hash(), "");
        assertThat(new Plan(CategoryScorer.OPERATION, DictionaryTable.INPUT, StopWords.INPUT)
                        .methods()
                        .settings())
                .contains("stop words: 1 own #", "unit: percent");
    }

    @Test
    void sentimentIsPlannedWithoutAnyRows() {
        var plan = new Plan(SentimentScorer.OPERATION);
        assertThat(plan.previewed).isEmpty();
        assertThat(plan.planned(SentimentScorer.SCORES).orElseThrow().columns().names())
                .contains("Sentiment");
    }

    @Test
    void cuesAreRefusedWhereNegationIsOff() {
        assertThatThrownBy(() -> run().with(
                                ScoringSettings.CUES, new MemoryTable(Columns.of(Column.text("Cue"))).add("nae"))
                        .execute())
                .isInstanceOfSatisfying(
                        InputException.class,
                        mistake -> assertThat(mistake.argument()).contains(ScoringSettings.NEGATED));
    }
}
