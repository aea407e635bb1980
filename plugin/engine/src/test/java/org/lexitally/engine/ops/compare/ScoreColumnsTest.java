package org.lexitally.engine.ops.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.assertRefused;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Content;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.ScorerMethods;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.internal.ratings.Variables;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.ops.compare.standardize.Standardizer;
import org.lexitally.engine.scoring.Negation;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

/** Later steps go by what a score column says that it is, and in a CSV file by the scorer's names. */
class ScoreColumnsTest {
    private static final Dictionary FEELINGS =
            Typed.table("affect > anxiety|worried", "affect > joy|glad", "time|today");
    private static final TextInput.Options TEXT = new TextInput.Options("text", null, "en", false);
    private static final Scorer.Options PERCENT =
            new Scorer.Options(TEXT, Profile.STANDARD, Unit.PERCENT, Selection.ALL);
    private static final Scorer.Options COUNT = new Scorer.Options(TEXT, Profile.STANDARD, Unit.COUNT, Selection.ALL);

    private final List<String> warnings = new ArrayList<>();

    /** Anxiety is 0%, 25% and 50%, which as z-scores is −1, 0 and 1. Time is 25%, 0% and 0%. */
    private static MemoryTable survey(Column own) {
        return new MemoryTable(Columns.of(integer("participant"), own, text("text")))
                .add(101, 700, "I am glad today")
                .add(102, 100, "I am so worried")
                .add(103, 400, "worried and still worried");
    }

    private MemoryTable scored(MemoryTable texts, Dictionary dictionary, Scorer.Options options) {
        var scorer = new Scorer(texts.columns(), dictionary, options);
        var table = new MemoryTable(texts.columns().plus(ScorerMethods.stamp(scorer.columns(), scorer.methods())));
        scorer.score(
                texts,
                Workers.CALLER_ONLY,
                (row, scores) -> Stream.concat(
                                cells(row, texts.columns()),
                                DoubleStream.of(scores).boxed())
                        .toArray(),
                table::add);
        scorer.report(warnings::add);
        return table;
    }

    private static Stream<Object> cells(Row row, Columns columns) {
        return IntStream.range(0, columns.size())
                .mapToObj(i -> columns.get(i).type().isNumeric() ? (Object) row.number(i) : row.text(i));
    }

    private static MemoryTable changed(MemoryTable table, UnaryOperator<Column> change) {
        var result = new MemoryTable(
                new Columns(table.columns().list().stream().map(change).toList()));
        table.read(row -> result.add(cells(row, table.columns()).toArray()));
        return result;
    }

    /** As it is in KNIME, or after a trip through a CSV file. */
    private static MemoryTable as(boolean marked, MemoryTable table) {
        return marked ? table : changed(table, column -> new Column(column.name(), column.type()));
    }

    private MemoryTable fit(Table table, String... variables) {
        Run.Result result = Tables.standardizer(table, null, Standardizer.Method.Z_SCORE, variables)
                .execute();
        warnings.addAll(result.warnings());
        return result.table(Standardizer.TABLE);
    }

    private MemoryTable apply(Table norms, MemoryTable table) {
        return Tables.applied(norms, table, null, warnings::add);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSurveysOwnColumnIsNotTakenForTheScore(boolean marked) {
        MemoryTable scores = as(marked, scored(survey(number("anxiety")), FEELINGS, PERCENT));
        assertThat(warnings).singleElement().asString().contains("\"anxiety (text)\"", "prefix");
        MemoryTable z = apply(fit(scores, "anxiety"), scores);
        assertNear(Tables.numbers(z, "anxiety (text)"), 1e-12, -1, 0, 1);
        assertNear(Tables.numbers(z, "anxiety"), 0, 700, 100, 400);
        assertThat(warnings).last().asString().contains("the score \"anxiety (text)\" is used");
        assertThat(Tables.texts(fit(scores, "anxiety", "anxiety (text)"), "Mean"))
                .containsExactly("400.0", "25.0");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anOrdinaryRunIsQuietAndLeavesOtherColumnsAlone(boolean marked) {
        MemoryTable scores = as(marked, scored(survey(number("age")), FEELINGS, percentWithPrefix("essay_")));
        MemoryTable z = apply(fit(scores), scores);
        assertNear(Tables.numbers(z, "essay_anxiety"), 1e-12, -1, 0, 1);
        assertNear(Tables.numbers(z, "essay_Emoji"), 0, 0, 0, 0);
        assertThat(warnings).isEmpty();
        assertThat(Variables.defaults(scores.columns().plus(Columns.of(number("income"))), List.of())
                        .names())
                .hasSize(16)
                .allMatch(name -> name.startsWith("essay_"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theTableFindsItsScoreInRowsThatHaveAColumnOfThatName(boolean marked) {
        MemoryTable plain = as(marked, scored(survey(number("age")), FEELINGS, PERCENT));
        MemoryTable clashing = as(marked, scored(survey(number("time")), FEELINGS, PERCENT));
        double third = 1 / Math.sqrt(3);
        MemoryTable z = apply(fit(plain), clashing);
        assertNear(Tables.numbers(z, "time (text)"), 1e-12, 2 * third, -third, -third);
        assertNear(Tables.numbers(z, "time"), 0, 700, 100, 400);
        assertNear(Tables.numbers(apply(fit(clashing), plain), "time"), 1e-12, 2 * third, -third, -third);
    }

    @ParameterizedTest
    @ValueSource(strings = {"anxiety", "anxiety (#1)"})
    void aTableOfFormatOneStillApplies(String variable) {
        var stored = new MemoryTable(Columns.of(
                        Column.text("Variable"),
                        Column.text("Group"),
                        Column.integer("n"),
                        number("Mean"),
                        number("SD"),
                        Column.text("Method"),
                        Column.text("Group Column")))
                .add(variable, null, 3, 25.0, 25.0, "z-score", null);
        MemoryTable z = apply(stored, scored(survey(number("anxiety")), FEELINGS, PERCENT));
        assertNear(Tables.numbers(z, "anxiety (text)"), 0, -1, 0, 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anotherUnitOrDictionaryAndItsOwnOutputAreRefused(boolean marked) {
        MemoryTable texts = survey(number("age")).add(104, 30, "glad, glad and worried as of today");
        MemoryTable scores = as(marked, scored(texts, FEELINGS, PERCENT));
        MemoryTable norms = fit(scores);
        assertRefused(null, () -> apply(norms, as(marked, scored(texts, FEELINGS, COUNT))))
                .contains("unit \"percent\", and these have \"count\"");
        Dictionary larger = Typed.concatenated(FEELINGS, Typed.table("self|I"));
        assertRefused(null, () -> apply(norms, as(marked, scored(texts, larger, PERCENT))))
                .contains("dictionary");
        assertRefused(null, () -> apply(norms, as(marked, apply(norms, scores))))
                .contains("standardized already");
        MemoryTable one = fit(scores, "anxiety");
        assertRefused(null, () -> apply(one, as(marked, apply(one, scores)))).contains("standardized already");
    }

    private static MemoryTable picked(MemoryTable table, Stream<String> names) {
        List<Integer> columns = names.map(table.columns().names()::indexOf).toList();
        var result = new MemoryTable(
                new Columns(columns.stream().map(table.columns()::get).toList()));
        table.read(row -> result.add(
                columns.stream().map(cells(row, table.columns()).toList()::get).toArray()));
        return result;
    }

    @ParameterizedTest
    @EnumSource(names = {"ANY", "MEAN"})
    void aFileOfOnesIsNotTakenForPercentages(Unit unit) {
        MemoryTable texts = survey(number("age"));
        MemoryTable ones =
                as(false, scored(texts, FEELINGS, new Scorer.Options(TEXT, Profile.STANDARD, unit, Selection.ALL)));
        MemoryTable percentages = as(false, scored(texts, FEELINGS, PERCENT));
        assertRefused(null, () -> apply(fit(percentages), ones)).contains("unit \"percent\"");
        assertRefused(null, () -> apply(fit(ones), percentages)).contains("these have \"percent\"");
        MemoryTable marked = scored(texts, FEELINGS, new Scorer.Options(TEXT, Profile.STANDARD, unit, Selection.ALL));
        assertNear(Tables.numbers(apply(fit(marked, "WC", "affect"), ones), "affect"), 0, 0, 0, 0);
    }

    @Test
    void newRowsInAFileAreNotStandardizedTwice() {
        MemoryTable norms = fit(as(false, scored(survey(number("age")), FEELINGS, PERCENT)), "anxiety");
        MemoryTable texts = new MemoryTable(Columns.of(text("text"))).add("worried about all of this and today too");
        MemoryTable z = as(false, apply(norms, as(false, scored(texts, FEELINGS, PERCENT))));
        assertNear(Tables.numbers(z, "anxiety"), 1e-12, -0.5);
        assertRefused(null, () -> apply(norms, z)).contains("standardized already");
        MemoryTable time = fit(as(false, scored(survey(number("age")), FEELINGS, PERCENT)), "time");
        assertNear(Tables.numbers(apply(time, z), "time"), 1e-12, (12.5 - 25 / 3.0) / (25 / Math.sqrt(3)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "essay_"})
    void inSortedColumnsAPlaceSaysNothing(String prefix) {
        MemoryTable scores = as(false, scored(survey(number("age")), FEELINGS, percentWithPrefix(prefix)));
        MemoryTable sorted = picked(scores, scores.columns().names().stream().sorted(String.CASE_INSENSITIVE_ORDER));
        assertNear(Tables.numbers(apply(fit(scores), sorted), prefix + "anxiety"), 1e-12, -1, 0, 1);
        assertThat(warnings).isEmpty();
        assertThat(Tables.texts(fit(sorted), "Variable")).contains(prefix + "anxiety", prefix + "WC");
        assertThat(warnings).singleElement().asString().contains("Pick the variables");
    }

    @Test
    void scoresAreFoundAmongAFewColumnsOfTheFile() {
        MemoryTable scores = as(false, scored(survey(number("anxiety")), FEELINGS, PERCENT));
        assertThat(Tables.texts(fit(picked(scores, Stream.of("joy", "time", "WC"))), "Variable"))
                .containsExactly("joy", "time", "WC");
        assertThat(Tables.texts(fit(picked(scores, Stream.of("anxiety", "anxiety (text)")), "anxiety"), "Mean"))
                .containsExactly("25.0");
        assertThat(Variables.defaults(Columns.of(number("age"), number("Sentiment"), number("Words")), List.of())
                        .names())
                .containsExactly("Sentiment", "Words");
    }

    @Test
    void aRunningNumberIsAnIdAsAStringAndWithGaps() {
        var table = new MemoryTable(Columns.of(text("lfd"), number("Nummer"), number("joy")));
        IntStream.range(0, 20).forEach(row -> table.add(String.valueOf(row), row + row / 3, row * row));
        assertThat(Variables.ratings(Content.of(table), List.of(), Map.of()).names())
                .containsExactly("joy");
    }

    @Test
    void differencesNameWhatEveryRaterGivesAlike() {
        var table = new MemoryTable(Columns.of(text("id"), text("language"), number("age"), number("joy")));
        IntStream.range(0, 12)
                .forEach(row -> table.add("t" + row / 2, row % 2 == 0 ? "en" : "nl", 20 + row / 2, row * row % 7));
        warnings.addAll(Tables.differences(table, "en").execute().warnings());
        assertThat(warnings).singleElement().asString().contains("count as scores in the summary: \"age\".");
    }

    @Test
    void anotherSettingIsRefusedAndRenamingIsNot() {
        MemoryTable texts = survey(number("age"));
        MemoryTable scores = scored(texts, FEELINGS, PERCENT);
        MemoryTable norms = fit(scores);
        Scorer.Options negating = PERCENT.with(Negation.DROP, Cues.BUILT_IN);
        assertRefused(null, () -> apply(norms, scored(texts, FEELINGS, negating)))
                .contains("negated \"count\", and these have \"drop\"");
        MemoryTable renamed = changed(scores, column -> column.named("new " + column.name()));
        assertNear(Tables.numbers(apply(norms, renamed), "new anxiety"), 1e-12, -1, 0, 1);
    }

    @Test
    void aSecondScorersNamesSayWhichTextTheyAreOf() {
        MemoryTable texts = new MemoryTable(Columns.of(text("text"), text("reply"))).add("I am glad", "I am worried");
        MemoryTable first = scored(texts, FEELINGS, PERCENT);
        var reply = new TextInput.Options("reply", null, "en", false);
        assertThat(scored(first, FEELINGS, new Scorer.Options(reply, Profile.STANDARD, Unit.PERCENT, Selection.ALL))
                        .columns()
                        .names())
                .contains("joy", "joy (reply)", "WC (reply)");
        assertThat(scored(first, Typed.table("self|I"), PERCENT).columns().names())
                .contains("WC (#1)", "self");
    }

    @Test
    void aScoreThatLostItsPropertiesIsNamed() {
        MemoryTable scores = scored(survey(number("age")), FEELINGS, PERCENT);
        fit(changed(scores, column -> column.name().equals("joy") ? number("joy") : column));
        assertThat(warnings).singleElement().asString().contains("are left out: \"joy\".");
    }

    @Test
    void sentimentScoresAreFoundByNameAndNothingElseIs() {
        Columns columns = Columns.of(
                number("age"),
                text("text"),
                number("Sentiment"),
                number("Positive"),
                number("Negative"),
                number("Matches"),
                number("Words"),
                text("Sentiment Label"),
                number("likes"));
        assertThat(Variables.defaults(columns, List.of()).names())
                .containsExactly("Sentiment", "Positive", "Negative", "Matches", "Words");
    }

    @Test
    void withoutScoresIdsAreLeftOutByNameOrByCountingUp() {
        var table = new MemoryTable(
                Columns.of(number("ResponseId"), number("year"), number("lfd"), number("afraid"), number("number")));
        IntStream.range(0, 10).forEach(row -> table.add(row * row, 2020 + row % 2, 31 + row, row % 3, row % 4));
        assertThat(Tables.texts(fit(table), "Variable")).containsExactly("afraid", "number");
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("left out: \"ResponseId\", \"year\", \"lfd\". The variables are \"afraid\", \"number\".");
    }

    @Test
    void theScorersColumnsCarryTheirPathsAndThoseOfAFileDoNot() {
        MemoryTable scores = scored(survey(number("age")), FEELINGS, PERCENT);
        Variables marked = Variables.choose(scores.columns(), List.of("affect", "anxiety", "time"), Map.of());
        Variables unmarked = Variables.choose(as(false, scores).columns(), marked.names(), Map.of());

        assertThat(IntStream.range(0, 3).mapToObj(i -> marked.info(i).path()))
                .containsExactly("affect", "affect > anxiety", "time");
        assertThat(IntStream.range(0, 3).mapToObj(i -> unmarked.info(i).path())).containsOnly("");
    }

    private static Scorer.Options percentWithPrefix(String prefix) {
        return new Scorer.Options(
                PERCENT.text(),
                PERCENT.profile(),
                PERCENT.unit(),
                PERCENT.selection(),
                PERCENT.stopWords(),
                PERCENT.negation(),
                PERCENT.cues(),
                prefix);
    }
}
