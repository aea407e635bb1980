package org.lexitally.engine.dictionary.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.entries.Review;

class ReviewTest {
    private static final String HEADER = "Category;Entry;Similarity;Count;Example;";
    private final List<String> warnings = new ArrayList<>();

    /** Suggestions a, b, c and so on for joy, with these judges' columns and each row's marks. */
    private static String sheet(String judges, String... marks) {
        var text = new StringBuilder(HEADER + judges);
        for (int i = 0; i < marks.length; i++) {
            text.append(" / joy;" + (char) ('a' + i) + ";0,5;1;so it goes;" + marks[i]);
        }
        return text.toString();
    }

    private static MemoryTable table(String sheet) {
        List<String[]> rows =
                Rows.text(sheet).lines().map(line -> line.split(";", -1)).toList();
        var table = new MemoryTable(
                new Columns(Arrays.stream(rows.get(0)).map(Column::text).toList()));
        rows.stream().skip(1).forEach(row -> table.add((Object[]) row));
        return table;
    }

    private static String texts(Dictionary dictionary) {
        return String.join(" ", dictionary.entries().stream().map(Entry::text).toList());
    }

    private Dictionary file(String sheet, String... judges) {
        Settings settings = Settings.DEFAULTS.with(ReadingSettings.JUDGE_COLUMNS, List.of(judges));
        return new DictionaryFile(Typed.file("s.csv", Rows.text(sheet)), null, settings).read("", warnings::add);
    }

    /** A port, Dictionary Reader and Table to Dictionary must agree, also in their warnings. */
    private String accepted(String sheet) {
        warnings.clear();
        Dictionary read = file(sheet);
        List<String> ofFile =
                warnings.stream().map(text -> text.replace("s.csv: ", "")).toList();
        warnings.clear();
        assertThat(Rows.of(DictionaryTable.read(table(sheet), warnings::add)))
                .isEqualTo(Rows.of(read))
                .isEqualTo(Rows.of(Rows.read(table(sheet), Settings.DEFAULTS)));
        assertThat(warnings).isEqualTo(ofFile);
        return texts(read);
    }

    private void assertRefused(String sheet, String... parts) {
        assertThatThrownBy(() -> file(sheet)).hasMessageContainingAll(parts);
        assertThatThrownBy(() -> DictionaryTable.read(table(sheet), warnings::add))
                .hasMessageContainingAll(parts);
    }

    @Test
    void withNoMarksAllRowsCount() {
        assertThat(accepted(sheet("Accept", "", "", "NA"))).isEqualTo("a b c");
        assertThat(warnings).isEmpty();
        assertThat(Review.of(table(sheet("Accept", "", ""))).rejected().entries())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", " X ", "Yes", "y", "1", "1.0", "TRUE", "✓", "✔️", "ja", "Oui", "WAHR"})
    void besideOnlyYesAnEmptyCellIsNo(String yes) {
        assertThat(accepted(sheet("Accept", yes, "", yes))).isEqualTo("a c");
        assertThat(warnings).isEmpty();
        assertThat(texts(Review.of(table(sheet("Accept", yes, "", yes))).rejected()))
                .isEqualTo("b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"no", "N", "0", "False", "-", " -", "'-", "–", "nein"})
    void besideOnlyNoAnEmptyCellIsYes(String no) {
        assertThat(accepted(sheet("Accept", no, "", ""))).isEqualTo("b c");
        assertThat(warnings).isEmpty();
    }

    @Test
    void besideBothAnEmptyCellIsUndecided() {
        String sheet = sheet("Accept", "y", "n", "", "");
        assertThat(accepted(sheet)).isEqualTo("a");
        assertThat(warnings).containsExactly("2 entries have no mark, and are left out: \"c\", \"d\".");
        assertThat(texts(Review.of(table(sheet)).rejected())).isEqualTo("b");
    }

    @Test
    void theMajorityDecidesAndTiesAreLeftOut() {
        assertThat(accepted(sheet("Accept Ann;accept_bo;Accept (Cy)", "x;;1", ";no;1", "x;no;0", ";;1")))
                .isEqualTo("a d");
        assertThat(warnings).isEmpty();
        String two = sheet("Accept;Accept Ann;Accept Bo", ";x;x", ";x;", ";;");
        assertThat(accepted(two)).isEqualTo("a");
        assertThat(warnings).containsExactly("1 entry has a tied vote, and is left out: \"b\".");
        assertThat(texts(Review.of(table(two)).rejected())).isEqualTo("c");
    }

    @Test
    void aJudgeWhoDidNotFinishIsReported() {
        assertThat(accepted(sheet("Accept Ann;Accept Bo;Accept Cy", "x;y;", ";n;", "x;;")))
                .isEqualTo("a c");
        assertThat(warnings)
                .containsExactly(
                        "There is no mark in \"Accept Cy\", so the other judges decide.",
                        "1 entry was decided without a judge whose mark could change that: \"c\".");
    }

    @Test
    void anythingElseIsRefusedWithItsRowAndColumn() {
        assertRefused(sheet("Accept Bo", "x", "maybe"), "the column \"Accept Bo\" has \"maybe\"");
        assertRefused(sheet("Bo", "x", "?", "x"), "the column \"Bo\" has \"?\"");
        assertThatThrownBy(() -> file(sheet("Accept", "x", "2"))).hasMessageStartingWith("s.csv, line 3:");
    }

    @Test
    void judgesMayUseTheirOwnNames() {
        assertThat(accepted(sheet("rater 1;Rater 2", "x;1", ";0"))).isEqualTo("a");
        assertThat(warnings).isEmpty();
        assertThat(accepted(sheet("Accept;Ann;Bo", ";x;x", ";;"))).isEqualTo("a");
        assertThat(warnings).singleElement().asString().startsWith("The marks in \"Ann\", \"Bo\" were read as votes");
        warnings.clear();
        assertThat(texts(file(sheet("Ann;Bo", "x;x", ";"), "Ann", "Bo"))).isEqualTo("a");
        assertThat(warnings).isEmpty();
    }

    @Test
    void marksThatMayMeanSomethingElseAreAskedAbout() {
        assertRefused(sheet("Remove", "x", ""), "\"Remove\" may not be votes");
        assertRefused(sheet("Ann;Bo;Final", "x;;x", "x;x;"), "\"Final\" may not be votes");
        assertRefused(sheet("Ann", "good", "bad"), "\"Ann\" may hold a judge's verdicts");
        assertThat(texts(file(sheet("Ann;Bo;Final", "x;;x", "x;x;"), "Final"))).isEqualTo("a");
        assertThat(texts(file(sheet("Remove", "x", ""), "none"))).isEqualTo("a b");
        assertThat(accepted(sheet("Accept", "✓", "x"))).isEqualTo("a b");
        assertThat(warnings).singleElement().asString().contains("both x and a tick accept");
    }

    @Test
    void withoutTheEvidenceOneSettingTellsTheJudges() {
        for (String sheet :
                List.of("Category,Entry,Ann,Bo / joy,a,x,x / joy,b,,", "Word,Accept Ann,Accept Bo / a,x,x / b,,")) {
            Rows.Answered answered = Rows.followingAdvice("joy.csv", sheet);
            assertThat(answered.advice()).matches("JUDGE_COLUMNS=.*Ann,.*Bo");
            assertThat(Rows.of(answered.dictionary())).containsExactly("joy: a");
        }
    }

    @Test
    void judgesNeverBecomeCategoriesWhereOtherColumnsWereRenamed() {
        assertThat(Rows.of(file("Category;Word;Similarity;Ann;Bo / joy;a;0,5;x;x / joy;b;0,4;;")))
                .containsExactly("joy: a");
        assertThat(Rows.of(file("Category;Word;Accept Ann;Accept Bo / joy;a;x;x / joy;b;;", "none")))
                .containsExactly("joy: a", "joy: b");
    }

    @Test
    void aWideTableMayHaveACategoryCalledAccept() {
        assertThat(Rows.of(file("Word;accept;refuse / agree;x; / deny;;x")))
                .containsExactly("accept: agree", "refuse: deny");
    }

    @Test
    void aRejectedRowStillHeadsTheBlankCategoriesUnderIt() {
        assertThat(Rows.of(file("Category;Entry;Accept / joy;glad;x / fear;table; / ;afraid;x")))
                .containsExactly("joy: glad", "fear: afraid");
        assertThat(warnings).isEmpty();
    }

    @Test
    void rowsThatVanishOrReturnUnnoticedAreReported() {
        assertThat(accepted("Category;Entry;Similarity;Accept / joy;seed;; / joy;a;0,5;x / joy;a;0,5; / fear;b;0,5;"))
                .isEqualTo("a");
        assertThat(warnings)
                .containsExactly(
                        "1 entry that is no suggestion has no mark, and is left out: \"seed\".",
                        "1 entry is rejected in one row, and counts since another accepts it: \"a\".",
                        "No entry is accepted in 1 category: \"fear\".");
        assertThatThrownBy(() -> file(sheet("Accept", "no"))).hasMessageContaining("no entries that its judges accept");
    }

    @Test
    void guardsAgainstFormulasAreRemoved() {
        assertThat(accepted("Category;Entry;Accept / joy;'=);x / joy; +1;x / joy;'tis;x / joy;'-';x / joy;b;'-"))
                .isEqualTo("=) +1 'tis '-'");
        DictionaryTable.read(table("Category;Entry;Accept / joy;#NAME?;x"), warnings::add);
        assertThat(warnings).contains("1 entry was lost in a spreadsheet. Type it again: \"#NAME?\".");
    }

    @Test
    void aWorkbookGivesTheSameRows() throws IOException {
        var book = WorkbookTest.workbook(
                "Sheet1",
                "Category,Entry,Weight,Source Entry,Confidence,Ann,Bo / joy,blij,2,glad,0.9,TRUE,1 / joy,de,1,glad,0.1,,0");
        assertThat(Rows.of(Rows.read(book, "nl", Settings.DEFAULTS))).containsExactly("nl joy: blij 2.0");
    }

    @Test
    void howEachJudgeWritesTheirVotesDoesNotMatter() {
        var random = new Random(20);
        String[][] styles = {{"x", ""}, {"", "no"}, {"1", "0"}, {"TRUE", "FALSE"}};
        for (int round = 0; round < 100; round++) {
            int[] style = random.ints(3, 0, styles.length).toArray();
            // In the first two rows, each judge says yes once and no once.
            int[] votes =
                    IntStream.concat(IntStream.of(7, 0), random.ints(10, 0, 8)).toArray();
            String[] marks = Arrays.stream(votes)
                    .mapToObj(vote -> String.join(
                            ";",
                            IntStream.range(0, 3)
                                    .mapToObj(judge -> styles[style[judge]][1 - (vote >> judge & 1)])
                                    .toList()))
                    .toArray(String[]::new);
            List<String> expected = IntStream.range(0, votes.length)
                    .filter(row -> Integer.bitCount(votes[row]) >= 2)
                    .mapToObj(row -> String.valueOf((char) ('a' + row)))
                    .toList();
            assertThat(accepted(sheet("Accept A;Accept B;Accept C", marks))).isEqualTo(String.join(" ", expected));
            assertThat(warnings).isEmpty();
        }
    }
}
