package org.lexitally.engine.ops.compare.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;
import static org.lexitally.engine.ops.compare.Tables.NA;
import static org.lexitally.engine.ops.compare.Tables.agreement;
import static org.lexitally.engine.ops.compare.Tables.assertRefused;
import static org.lexitally.engine.ops.compare.Tables.icc;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.rater;
import static org.lexitally.engine.ops.compare.Tables.scores;
import static org.lexitally.engine.ops.compare.Tables.texts;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.internal.ratings.Variables;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.Tables;

/** How Agreement chooses columns and pairs rows, and what it refuses. */
class AgreementInputTest {
    private static final Columns SCORED = Columns.of(
            Column.integer("id"),
            Column.integer("age"),
            Column.text("language"),
            new Column("Document", ColumnType.DOCUMENT),
            Column.integer("WC"),
            Column.number("joy"),
            Column.text("remark"),
            Column.integer("fold"));

    private final List<String> warnings = new ArrayList<>();

    private static void configure(String target, String rater, String... variables) {
        Tables.agreementOn(new MemoryTable(SCORED), target, rater)
                .with(StatisticsSettings.VARIABLES, List.of(variables))
                .execute();
    }

    @Test
    void theDefaultVariablesOfAScoredTableStartAtWc() {
        assertThat(Variables.defaults(SCORED, List.of(SCORED.size() - 1)).names())
                .containsExactly("WC", "joy");
    }

    @Test
    void theDefaultVariablesOfOtherTablesAreAllNumbersWithoutARole() {
        var columns = new Columns(SCORED.list().subList(0, 4));

        assertThat(Variables.defaults(columns, List.of(columns.find("id").orElseThrow()))
                        .names())
                .containsExactly("age");
    }

    @Test
    void aWrongColumnFailsBeforeAnyRowIsRead() {
        assertRefused(StatisticsSettings.TARGET, () -> configure("talk", "language"))
                .contains("no column \"talk\"");
        assertRefused(StatisticsSettings.TARGET, () -> configure("Document", "language"))
                .contains("holds documents");
        assertRefused(StatisticsSettings.RATER, () -> configure("id", "langauge"))
                .contains("Did you mean \"language\"?");
        assertRefused(StatisticsSettings.RATER, () -> configure("id", "id")).contains("both the target and the rater");
        assertRefused(StatisticsSettings.VARIABLES, () -> configure("id", "language", "joi"))
                .contains("Did you mean \"joy\"?");
        assertRefused(StatisticsSettings.VARIABLES, () -> configure("id", "language", "remark"))
                .contains("not hold numbers");
        assertRefused(StatisticsSettings.VARIABLES, () -> configure("id", "language", "id"))
                .contains("names the target");
    }

    @Test
    void aTableWithoutNumbersIsRefused() {
        var table = new MemoryTable(Columns.of(Column.integer("id"), Column.text("language")));

        assertRefused(Agreement.SCALE, () -> agreement(table)).contains("no numeric column", "nominal");
    }

    @Test
    void choosingNoFormIsRefused() {
        Run run = Tables.agreementOn(scores()).with(Agreement.FORMS, Set.of());

        assertRefused(Agreement.FORMS, run::execute).contains("No form");
    }

    @ParameterizedTest
    @ValueSource(doubles = {95, 1, 0.05, NA})
    void aConfidenceThatIsNoLevelIsRefused(double confidence) {
        assertRefused(StatisticsSettings.CONFIDENCE, () -> agreement(scores(), confidence, warnings::add))
                .contains("0.95");
    }

    @Test
    void fewerThanTwoRatersAreRefused() {
        assertRefused(null, () -> agreement(scores())).contains("no row");
        assertRefused(
                        StatisticsSettings.RATER,
                        () -> agreement(scores(rater(1, 2)).add("doc3", "English", 3.0)))
                .contains("the only one is \"en\"");
    }

    @Test
    void aTargetColumnOfRowIdsIsRefused() {
        var table = scores().add("a-en", "en", 1.0).add("a-nl", "nl", 2.0);

        assertRefused(StatisticsSettings.TARGET, () -> agreement(table)).contains("a target of its own");
    }

    @Test
    void aRepeatedPairIsRefusedWithBothPlaces() {
        var table = scores(rater(1, 2), rater(3, 4)).add("doc2", "English", NA);

        assertRefused(StatisticsSettings.TARGET, () -> agreement(table))
                .startsWith(
                        "Row 5: the target \"doc2\" already has a row for the rater \"English\" (Row 2, as \"en\")");
    }

    @Test
    void anInfiniteValueIsRefusedWithItsPlace() {
        assertRefused(null, () -> agreement(scores(rater(1, 2), rater(Double.NEGATIVE_INFINITY, 4))))
                .startsWith("Row 3: the column \"joy\" holds -Infinity");
    }

    @Test
    void aHundredRatersAreTheLimitAndTheRestOfTheTableIsNotRead() {
        var table = scores();
        IntStream.range(0, 100).forEach(judge -> table.add("doc1", "judge" + judge, 1.0));
        assertThat(agreement(table).table(Agreement.PAIRS).rows()).hasSize(4950);

        table.add("doc1", "one more", 1.0).add("doc2", "judge0", Double.POSITIVE_INFINITY);
        assertRefused(StatisticsSettings.RATER, () -> agreement(table)).contains("more than 100", "swapped");
    }

    @Test
    void languagesAsTargetsGetAWarning() {
        var swapped = scores();
        scores(rater(1, 2), rater(3, 5)).read(row -> swapped.add(row.text(1), row.text(0), row.number(2)));
        agreement(swapped, 0.95, warnings::add);

        assertThat(warnings).first(STRING).contains("swap the target and rater");
    }

    @Test
    void rowsWithoutATargetOrARaterAreLeftOutAndCounted() {
        var table = scores(rater(1, 2), rater(3, 5))
                .add(null, "en", 9.0)
                .add("doc3", null, 9.0)
                .add("doc1", " ", 9.0);

        assertThat(numbers(agreement(table, 0.95, warnings::add).table(Agreement.DESCRIPTIVES), "Mean"))
                .containsExactly(1.5, 4);
        assertThat(warnings).contains("Left out 3 rows with no target or no rater.");
    }

    @Test
    void spellingsOfOneLanguageAreOneRater() {
        var table = scores(rater(1), rater(1, 2, 3, 5))
                .add("doc2", "EN", 2.0)
                .add("doc3 ", "English", 3.0)
                .add("doc4", " en ", 4.0);
        Run.Result result = agreement(table, 0.95, warnings::add);

        assertThat(texts(result.table(Agreement.DESCRIPTIVES), "Rater")).containsExactly("en", "nl");
        assertThat(icc(result, IccForm.ICC_3_1, "Targets", "Dropped")).containsExactly(4, 0);
        assertThat(warnings).isEmpty();
    }

    @Test
    void variantsOfALanguageStayApart() {
        var table = scores().add("a", "pt-BR", 1.0).add("a", "pt-PT", 2.0).add("b", "pt_br", 3.0);

        assertThat(texts(agreement(table).table(Agreement.DESCRIPTIVES), "Rater"))
                .containsExactly("pt-BR", "pt-PT");
    }

    @Test
    void amongOtherLabelsLookAlikesStayApartWithAWarning() {
        var table = scores().add("a", "Dan", 1.0).add("a", "Danish", 2.0).add("a", "Maria", 3.0);

        assertThat(texts(agreement(table, 0.95, warnings::add).table(Agreement.DESCRIPTIVES), "Rater"))
                .containsExactly("Dan", "Danish", "Maria");
        assertThat(warnings).first(STRING).contains("separate raters", "\"Dan / Danish\"");
    }
}
