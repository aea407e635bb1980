package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every example with a user's own texts, columns, languages and dictionary, in one start of KNIME, whose default encoding
 * is that of Windows. The probe's ExampleUses has the steps, and the expected values follow from {@link OwnInputs} by eye.
 */
class OwnInputsIT {
    private static final Map<String, String> SEEN = new HashMap<>();

    @TempDir
    static Path scratch;

    @BeforeAll
    static void useTheExamples() throws Exception {
        assumeTrue(Knime.find().isPresent(), "KNIME_HOME is not set");
        Knime knime = Knime.find().orElseThrow();
        assumeTrue(knime.isOldestSupported(), "The probe is written for KNIME 5.8");
        List<String> folders = new ArrayList<>();
        for (String name : Example.names()) {
            Path folder = Knime.copy(Build.ROOT.resolve("examples").resolve(name), scratch);
            OwnInputs.write(folder.resolve("data/own"));
            folders.add(folder.toString());
        }
        for (String line : Probe.run(knime, scratch, "examples", folders, "-Dfile.encoding=windows-1252")) {
            SEEN.put(line.substring(0, line.indexOf('\t')), line.substring(line.indexOf('\t') + 1));
        }
    }

    private static ResultTable result(String example, String file) {
        assertThat(SEEN.get(example + "/own")).startsWith("ran");
        return ResultTable.read(scratch.resolve(example + "/own/" + file));
    }

    @ParameterizedTest
    @MethodSource("org.lexitally.workflows.Example#names")
    void theSampleOpensAndRunsWithNoMessageAndNoNodeIsDeprecated(String example) {
        assertThat(SEEN.get(example + "/opening")).isNull();
        assertThat(SEEN.get(example + "/sample")).isEqualTo("ran");
        assertThat(SEEN.get(example + "/deprecated")).isEqualTo("[]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            first-score/dictionary            | scores.csv              | See "Categories"
            interviews/dictionary             | speakers.csv            | See "Categories"
            compare-groups/texts              | effects.csv             | See "Group column"
            compare-groups/dictionary         | effects.csv             | See "Categories"
            equivalence-study/texts           | icc.csv                 | See "Target column"
            no-translator/texts               | differences.csv         | See "Target column"
            no-translator/reference           | differences.csv         | See "Reference rater"
            translation-study/texts           | differences-percent.csv | Column Combiner: Input table
            translation-study/text column     | differences-percent.csv | See "Text column"
            translation-study/reference       | differences-percent.csv | See "Reference rater"
            build-dictionary/texts            | suggestions.csv         | Row Filter: Column "language"
            build-dictionary/rater            | agreement.csv           | See "Rater column"
            matching-law/texts                | fits.csv                | Row Filter: Column "text"
            matching-law/dictionary           | fits.csv                | See "Categories"
            matching-law/behavior             | fits.csv                | See "Behavior column"
            validity-check/texts              | raters.csv              | belongs to another sample
            validity-check/dictionary         | validity.csv            | See "Positive category"
            sentiment-features/texts          | accuracy.csv            | Column Renamer: The column 'verdict'
            sentiment-features/other verdicts | accuracy.csv            | ("negative") is not found
            sentiment-features/dictionary     | accuracy.csv            | See "Positive category"
            """)
    void aSettingThatNoLongerFitsIsNamedAndGivesNoResult(String stage, String file, String message) {
        assertThat(SEEN.get(stage)).startsWith("stopped").contains(message);
        assertThat(scratch.resolve(stage).resolve(file)).doesNotExist();
    }

    @Test
    void aDictionaryInAnotherLanguageThanTheTextsIsNamed() {
        assertThat(SEEN.get("interviews/texts")).contains("seem to be in Spanish");
        assertThat(SEEN.get("translation-study/english")).contains("a language with no dictionary");
        assertThat(SEEN.get("build-dictionary/test texts")).contains("a language with no dictionary");
    }

    @Test
    void firstScore() {
        assertThat(SEEN).containsEntry("first-score/texts", "ran").containsEntry("first-score/no language", "ran");
        assertThat(ResultTable.read(scratch.resolve("first-score/no language/matches.csv"))
                        .column("Match"))
                .as("The texts show that they are in Spanish")
                .contains("alegría", "tristeza");
        ResultTable scores = result("first-score", "scores.csv");
        assertThat(scores.column("joy")).startsWith("20", "20", "0", "0", "10", "10", "0", "0");
        assertThat(scores.column("versión")).startsWith("El día 1 en la casa hay alegría y alegría.");
        assertThat(result("first-score", "matches.csv").column("Match"))
                .hasSize(36)
                .containsOnly("tristeza", "malinconia");
    }

    @Test
    void interviews() {
        ResultTable speakers = result("interviews", "speakers.csv");
        assertThat(speakers.column("Speaker")).containsExactly("Ana", "Íñigo");
        assertThat(speakers.column("joy")).containsExactly("15", "0");

        // Both use the same function words in every turn.
        assertThat(result("interviews", "matching.csv").column("LSM")).containsExactly("1");
    }

    @Test
    void compareGroups() {
        ResultTable effects = result("compare-groups", "effects.csv");
        assertThat(effects.column("Variable")).doesNotContain("id", "edad", "score", "rating");
        assertThat(effects.where("Variable", "joy").column("Difference")).containsExactly("15");
    }

    /** Both languages have the same scores, so no classifier can do better than guess. */
    @Test
    void equivalenceStudy() {
        assertThat(result("equivalence-study", "auc.csv").column("AUC")).containsOnly("0.5");
        ResultTable iccs = result("equivalence-study", "icc.csv");
        assertThat(iccs.column("Variable")).doesNotContain("id", "edad");
        assertThat(iccs.where("Variable", "joy").column("ICC")).containsExactly("1");
    }

    @ParameterizedTest
    @CsvSource({
        "no-translator, differences.csv, it, 7.5",
        "translation-study, differences-percent.csv, máquina, 7.5",
        "translation-study, differences-count.csv, máquina, 0.75"
    })
    void versionsWithTheSameWordsDoNotDiffer(String example, String file, String rater, double mean) {
        ResultTable differences = result(example, file);
        assertThat(differences.column("Variable")).doesNotContain("id", "edad", "Segment");
        ResultTable joy = differences.where("Variable", "joy").where("Rater", rater);
        assertThat(joy.column("Targets")).containsExactly("24");
        assertThat(joy.column("Difference")).containsExactly("0");
        assertThat(number(joy, "Rater Mean")).isCloseTo(mean, within(1e-9));
    }

    @Test
    void buildDictionaryTakesNothingFromTheSamplesReview() {
        ResultTable dictionary = result("build-dictionary", "worry.csv");
        assertThat(dictionary.column("Category")).containsOnly("joy", "sorrow");
        assertThat(dictionary.where("Category", "joy").column("Entry")).containsOnly("alegría", "gioia");
        assertThat(result("build-dictionary", "agreement.csv")
                        .where("Variable", "joy")
                        .column("ICC"))
                .containsExactly("1");
    }

    @Test
    void matchingLaw() {
        ResultTable fits = result("matching-law", "fits.csv");
        assertThat(fits.column("Subject")).containsExactly("panadería");
        assertThat(fits.column("Rows")).as("without the retweet").containsExactly("200");
        assertThat(number(fits, "Sensitivity")).isCloseTo(1, within(1e-9));
    }

    /** The ratings are twice the sum, and the bounded score is nearly a line between the sums −2 and 2. */
    @Test
    void validityCheck() {
        ResultTable validity = result("validity-check", "validity.csv");
        assertThat(validity.column("Texts")).containsExactly("48");
        assertThat(number(validity, "r")).isGreaterThan(0.99);
        assertThat(result("validity-check", "raters.csv")
                        .where("Statistic", "Fleiss' kappa")
                        .column("Value"))
                .containsExactly("1");
    }

    @Test
    void sentimentFeaturesLearnsFromNoColumnOfTheUsers() {
        assertThat(result("sentiment-features", "accuracy.csv")
                        .where("Statistic", "Percentage agreement")
                        .column("Value"))
                .containsExactly("100", "100", "100");
        assertThat(result("sentiment-features", "coefficients.csv").column("Variable"))
                .containsExactly("Negation: Positive", "Negation: Negative", "Constant");
    }

    private static double number(ResultTable table, String column) {
        return Double.parseDouble(table.column(column).get(0));
    }
}
