package org.lexitally.engine.ops.compare.groups;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.StatisticsSettings.VARIABLES;
import static org.lexitally.engine.ops.compare.Tables.NA;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.assertRefused;
import static org.lexitally.engine.ops.compare.Tables.cells;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.texts;
import static org.lexitally.engine.ops.compare.groups.Comparisons.compare;
import static org.lexitally.engine.ops.compare.groups.Comparisons.csv;
import static org.lexitally.engine.ops.compare.groups.Comparisons.effects;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.CLUSTER;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.CORRELATION;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.COVARIATES;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.EFFECTS;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.GROUP;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.OUTCOME;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.PAGE;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.PLOT;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.REFERENCE;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.STRATA;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;

/** Small tables whose results can be counted by eye, and the slips that real files have. */
class GroupComparisonTest {
    /** The means are 2 and 4, and both SDs are 1. */
    private static final String PLAIN = "group,joy\na,1\na,2\na,3\nb,3\nb,4\nb,5\n";

    /** In English d is 2, and in Dutch, whose scores are ten times as large, it is 1. */
    private static final String BILINGUAL = """
            group,language,joy
            a,en,1
            a,en,2
            a,en,3
            b,en,3
            b,en,4
            b,en,5
            a,nl,10
            a,nl,20
            a,nl,30
            b,nl,20
            b,nl,30
            b,nl,40
            """;

    private static final String PEOPLE = """
            group,person,age,born,site,arm,same,joy
            a,p1,20,2000,1,x,7,1
            a,p1,20,2000,2,x,7,2
            a,p2,31,1989,3,x,7,4
            a,p2,31,1989,1,x,7,3
            b,p3,25,1995,2,y,7,3
            b,p3,25,1995,3,y,7,6
            b,p4,40,1980,1,y,7,5
            b,p4,40,1980,2,y,7,9
            """;

    private static Run.Result run(String text, String flags) {
        return compare(csv(text), flags).execute();
    }

    /** R 4.5.3: t.test(3:5, 1:3), and effectsize 1.0.3: cohens_d(3:5, 1:3). */
    @Test
    void theExampleOfTheNodeNeedsNoSetting() {
        Run.Result result = run(PLAIN, "");
        MemoryTable table = result.table(EFFECTS);

        assertNear(cells(table, 0, "d", "Mean", "Reference Mean", "SD", "N", "df"), 1e-12, 2, 4, 2, 1, 3, 4);
        assertNear(cells(table, 0, "Lower", "Upper", "p"), 1e-6, -0.1498654, 4.0192692, 0.070484);
        assertThat(texts(table, "Reference")).containsExactly("a");
        assertThat(result.warnings()).isEmpty();
        assertThat(result.notes()).anyMatch(note -> note.startsWith("The reference group in \"group\" is \"a\"."));
        assertThat(result.table(STRATA).rows()).isEmpty();
    }

    @Test
    void codesAreGroupsInTheOrderOfTheirValuesAndNoScore() {
        Run.Result result = run("arm;joy\n10;5\n10,0;7\n2;1\n2,0;2\n02;3\n9;3\n9;4\nNA;8\n", "--group arm");
        MemoryTable table = result.table(EFFECTS);

        assertThat(texts(table, "Variable")).containsOnly("joy");
        assertThat(texts(table, "Group")).containsExactly("9", "10");
        assertNear(numbers(table, "Reference N"), 0, 3, 3);
        assertThat(result.warnings()).containsExactly("1 row is left out for missing values: 1 in \"arm\".");
    }

    @Test
    void labelsThatDifferInCaseOrSpacesAreOneGroupUnderTheCommonestSpelling() {
        Run.Result result =
                run("group,joy\nNo  stress,1\nno stress ,2\nno stress,3\nSTRESS,3\nstress,4\n stress,5\n", "");

        assertThat(texts(result.table(EFFECTS), "Reference")).containsExactly("no stress");
        assertThat(texts(result.table(EFFECTS), "Group")).containsExactly("stress");
        assertNear(numbers(result.table(EFFECTS), "d"), 1e-12, 2);
        assertThat(result.warnings()).singleElement().asString().startsWith("Names that differ only in case");
    }

    @Test
    void theReferenceIsFoundInAnyCase() {
        assertNear(numbers(effects(csv(PLAIN), "--reference B"), "d"), 1e-12, -2);
        assertRefused(REFERENCE, () -> run(PLAIN, "--reference control")).contains("has no group \"control\"");
    }

    @Test
    void aGroupOfOneHasNoEffectAndIsNotTheReference() {
        Run.Result result = run(PLAIN + "A1,9\n0,9\n", "");
        MemoryTable table = result.table(EFFECTS);

        assertThat(texts(table, "Group")).containsExactly("0", "A1", "b");
        assertNear(numbers(table, "d"), 1e-12, NA, NA, 2);
        assertNear(cells(table, 2, "Adjusted p", "Overall p", "Overall df1"), 1e-6, 0.070484, 0.070484, 1);
        assertThat(result.warnings()).containsExactly("There is no d for 2 groups (\"0\", \"A1\") with only one row.");
        assertRefused(REFERENCE, () -> run(PLAIN + "c,9\n", "--reference c")).contains("only one row");
    }

    @Test
    void aLabelThatMayMeanMissingIsNamedAndIsNotTheReference() {
        Run.Result result = run("group,joy\nn/a,1\nn/a,2\nno,1\nno,3\nyes,3\nyes,5\n", "");

        assertThat(texts(result.table(EFFECTS), "Reference")).containsOnly("no");
        assertThat(result.warnings()).singleElement().asString().startsWith("\"n/a\" counts as a group.");
    }

    @Test
    void constantScoresHaveNoEffectAndDoNotCountAsTests() {
        String text = "group,joy,none,copy\na,1,0,0\na,2,0,0\na,3,0,0\nb,3,0,1\nb,4,0,1\nb,5,0,1\n";
        Run.Result result = run(text, "");

        assertNear(numbers(result.table(EFFECTS), "Adjusted p"), 1e-6, 0.070484, NA, NA);
        assertThat(texts(result.table(EFFECTS), "Note"))
                .containsExactly(null, EffectNote.CONSTANT, EffectNote.CONSTANT_IN_GROUPS);
        assertThat(result.warnings()).isEmpty();
        assertThat(run(text, "--columns none").warnings())
                .containsExactly("No variable can be tested. For \"none\": The score does not vary.");
    }

    /** Welch's t is 2 / √(1 / 5) on 4 degrees of freedom, and Student's is 2.7 on 5. Only the first is significant at 2%. */
    @Test
    void aSmallGroupThatNeverUsesACategoryGetsNotes() {
        MemoryTable table = effects(csv("group,joy\na,0\na,0\nb,1\nb,1\nb,2\nb,3\nb,3\n"), "--confidence 0.98");

        assertNear(cells(table, 0, "t", "df"), 1e-12, 2 * Math.sqrt(5), 4);
        assertThat(texts(table, "Note")).containsExactly(EffectNote.DISAGREE + " " + EffectNote.ONE_CONSTANT);
    }

    @Test
    void aMissingScoreLeavesItsRowOutOfThatVariableAlone() {
        Run.Result result = run("group,joy,fear\na,1,1\na,2,\na,3,2\nb,3,1\nb,4,5\nb,5,2\n", "");

        assertNear(numbers(result.table(EFFECTS), "Reference N"), 0, 3, 2);
        assertThat(result.warnings()).singleElement().asString().startsWith("Up to 1 row has no score for 1 variable");
    }

    @Test
    void scoresThatWereStandardizedWithinTheGroupsAreNamed() {
        assertThat(run("group,joy\na,-1\na,1\nb,-2\nb,2\n", "").warnings())
                .singleElement()
                .asString()
                .startsWith("Every group's mean is 0");
    }

    @Test
    void tooManyOrTooFewGroupsAreRefused() {
        String many = IntStream.range(0, 600)
                .mapToObj(row -> row % 300 + "," + row % 7)
                .collect(Collectors.joining("\n", "group,joy\n", "\n"));

        assertRefused(GROUP, () -> run(many, "")).contains("more than 50 different values", "outcome");
        assertRefused(GROUP, () -> run("group,joy\na,1\nA,2\na,3\n", "")).contains("needs two groups");
        assertRefused(GROUP, () -> run("arm,joy\na,1\n", "")).startsWith("Choose the column that names the groups");
    }

    @Test
    void noColumnWithARoleIsAScore() {
        String text = "id,arm,site,age,therapist,joy\n" + "1,0,1,20,5,1\n2,1,1,25,6,3\n3,0,1,22,7,2\n4,1,1,29,8,7\n";

        assertThat(texts(
                        effects(csv(text), "--group arm --within site --covariates age --cluster therapist"),
                        "Variable"))
                .containsExactly("joy");
        assertThat(texts(effects(csv(text), "--outcome age"), "Variable")).doesNotContain("age", "id");
        assertRefused(VARIABLES, () -> run(text, "--group arm --columns arm,joy"))
                .contains("names the group");
    }

    @Test
    void settingsThatDoNotGoTogetherAreRefused() {
        assertRefused(OUTCOME, () -> run(PEOPLE, "--group arm --outcome age")).startsWith("Both");
        assertRefused(OUTCOME, () -> run(PEOPLE, "--outcome arm")).contains("does not hold numbers");
        assertRefused(OUTCOME, () -> run(PEOPLE, "--outcome same")).contains("the same value in every row");
        assertRefused(REFERENCE, () -> run(PEOPLE, "--outcome age --reference a"))
                .contains("no reference group");
        assertRefused(CORRELATION, () -> run(PEOPLE, "--correlation SPEARMAN")).contains("needs a numeric outcome");
        assertRefused(CLUSTER, () -> run(PEOPLE, "--cluster group")).contains("cannot name the clusters");
        assertRefused(CLUSTER, () -> run(PEOPLE, "--cluster site --within site"))
                .contains("cannot be the clusters");
        assertRefused(COVARIATES, () -> run(PEOPLE, "--covariates group")).contains("cannot be a covariate");
    }

    @Test
    void collinearCovariatesAreNamed() {
        assertRefused(COVARIATES, () -> run(PEOPLE, "--covariates age,site,born"))
                .isEqualTo("The covariate \"born\" is collinear with \"age\", so it adds nothing. Leave it out.");
        assertRefused(COVARIATES, () -> run(PEOPLE, "--covariates same")).contains("the same value in every row");
        assertRefused(COVARIATES, () -> run(PEOPLE, "--covariates age,arm"))
                .startsWith("The group \"group\" is collinear with \"arm\",");
        assertRefused(COVARIATES, () -> run(PEOPLE, "--outcome age --covariates born"))
                .startsWith("The outcome \"age\" is collinear with \"born\",");
    }

    @Test
    void codesCanBeCategoricalCovariates() {
        String words = PEOPLE.replaceAll(",([123]),([xy])", ",site $1,$2");
        double ofWords = numbers(effects(csv(words), "--covariates site --columns joy"), "p")[0];

        assertNear(numbers(effects(csv(PEOPLE), "--categorical site --columns joy"), "p"), 1e-12, ofWords);
        assertThat(run(PEOPLE, "--covariates age --categorical site --columns joy")
                        .notes())
                .contains("Covariates: \"age\" (numeric), \"site\" (3 categories).");
    }

    /** The persons' means are 1.5, 3.5 and 4.5, 7, so the variance of the difference is 2 / 2 + 3.125 / 2. */
    @Test
    void clustersOfOneSizeAreTestedAsTheirMeans() {
        MemoryTable table = effects(csv(PEOPLE), "--cluster person --columns joy");

        assertNear(cells(table, 0, "t", "df", "Clusters"), 1e-9, 3.25 / Math.sqrt(2.5625), 2, 4);
        assertThat(texts(table, "Note")).containsExactly(EffectNote.FEW_DF);
    }

    @Test
    void aGroupFromOnePersonHasNoEffect() {
        Run.Result result = run(PEOPLE.replace("p4", "p3"), "--cluster person --columns joy");

        assertNear(cells(result.table(EFFECTS), 0, "d", "p"), 0, NA, NA);
        assertThat(result.warnings()).contains("There is no d for 1 group (\"b\") with only one cluster.");
    }

    @Test
    void eachLanguageHasItsOwnUnit() {
        Run.Result result = run(BILINGUAL.replace("b,nl,40", "b,Dutch,40"), "--within language");

        assertThat(texts(result.table(STRATA), "Within")).containsExactly("en", "nl");
        assertNear(numbers(result.table(STRATA), "d"), 1e-12, 2, 1);
        assertNear(cells(result.table(EFFECTS), 0, "d", "N", "Strata"), 1e-12, 1.5, 6, 2);
        assertThat(result.warnings()).isEmpty();
        assertThat(run(BILINGUAL, "").notes()).anyMatch(note -> note.startsWith("The texts are in 2 languages"));
    }

    @Test
    void whereGroupAndLanguageCoincideThereIsNoEffect() {
        String text = BILINGUAL.replace("b,en", "a,en").replace("a,nl", "b,nl");
        Run.Result result = run(text, "--within language");

        assertNear(cells(result.table(EFFECTS), 0, "d", "Lower", "p", "Heterogeneity p"), 0, NA, NA, NA, NA);
        assertThat(result.warnings()).singleElement().asString().contains("coincide", "cannot be told apart");
        assertThat(run(text, "").warnings())
                .singleElement()
                .asString()
                .contains("coincide", "may be one of the language");
    }

    @Test
    void aLanguageWithOneGroupIsLeftOutOfThePool() {
        Run.Result result = run(BILINGUAL.replace("a,nl", "c,nl").replace("b,nl", "c,nl"), "--within language");

        assertNear(numbers(result.table(EFFECTS), "d"), 1e-12, 2, NA);
        assertNear(numbers(result.table(EFFECTS), "p"), 1e-6, 0.070484, NA);
        assertThat(texts(result.table(EFFECTS), "Note").get(0)).startsWith("Not pooled: \"nl\", where the group or");
        assertThat(result.warnings()).hasSize(2).first().asString().contains("(\"c\")", "cannot be told apart");
        assertThat(result.warnings().get(1)).startsWith("The pooled effects leave out 1 value (\"nl\")");
    }

    @Test
    void aPerfectCorrelationHasNoLimits() {
        MemoryTable table = effects(csv(PEOPLE), "--outcome age --columns born");

        assertNear(cells(table, 0, "r", "Lower", "p"), 0, -1, NA, 0);
    }

    @Test
    void thePageGivesTheAnswerAndTheMethodsAndKeepsLabelsAsText() {
        String text = PLAIN.replace("b,", "<b>,").replace("<b>,", "<b>,1");
        Run.Result result = compare(csv(text), "--reference a --adjust HOLM").execute(PLOT, PAGE);

        assertThat(result.plot(PLOT).title()).isEqualTo("group: <b> against a");
        assertThat(result.text(PAGE))
                .contains("Of 1 effect tested, 1 has an adjusted p below 0.05.", "Higher in &quot;&lt;b&gt;&quot;")
                .doesNotContain("<b>");
        assertThat(result.fact("paragraph").orElseThrow()).contains("Welch's t test", "Holm (1979)", "95%");
    }

    /** Tiny tables of few values meet every kind of degeneracy: empty strata, exact fits, and clusters of one. */
    @Test
    void whatIsMissingFromATinyTableHasANoteAndWhatIsThereIsFinite() {
        var random = new Random(18);
        int rows = 0;
        for (int study = 0; study < 1500; study++) {
            var text = new StringBuilder("arm,tongue,person,age,site,joy,fear\n");
            for (int row = 3 + random.nextInt(14); row > 0; row--) {
                IntStream.of(2 + study % 2, 2, 5, 3, 3, 2).forEach(values -> text.append(random.nextInt(values) + ","));
                text.append(random.nextInt(3) > 0 ? "" : random.nextInt(9)).append('\n');
            }
            String flags = Stream.of("--within tongue", "--cluster person", "--covariates age", "--categorical site")
                    .filter(flag -> random.nextBoolean())
                    .collect(Collectors.joining(" ", random.nextBoolean() ? "--group arm " : "--outcome arm ", ""));
            Run run = compare(csv(text.toString()), flags + " --columns joy,fear");
            try {
                Run.Result result = study % 50 == 0 ? run.execute(EFFECTS, STRATA, PAGE) : run.execute(EFFECTS, STRATA);
                rows += assertSound(result.table(EFFECTS), text + flags)
                        + assertSound(result.table(STRATA), text + flags);
            } catch (InputException refusal) {
                assertThat(refusal.getMessage()).containsPattern("collinear|same value|two groups");
            }
        }
        assertThat(rows).isGreaterThan(3000);
    }

    private static int assertSound(MemoryTable table, String study) {
        for (int row = 0; row < table.rows().size(); row++) {
            String size = table.columns().names().contains("d") ? "d" : "r";
            double[] cells = cells(table, row, "Lower", size, "Upper", "p", "t");
            if (DoubleStream.of(cells).anyMatch(Double::isNaN)) {
                assertThat(texts(table, "Note").get(row)).as(study).isNotEmpty();
            } else {
                assertThat(cells[1]).as(study).isBetween(cells[0], cells[2]).isBetween(-1e3, 1e3);
                assertThat(cells[4]).as(study).isBetween(-1e4, 1e4);
            }
        }
        return table.rows().size();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--group arm",
                "--group arm --covariates age,site",
                "--group arm --within tongue",
                "--group arm --within tongue --covariates age --cluster person",
                "--outcome age --correlation SPEARMAN --covariates site",
                "--outcome age --within tongue --cluster person"
            })
    void neitherTheOrderOfTheRowsNorTheUnitOfTheScoresMatters(String flags) {
        var random = new Random(18);
        int compared = 0;
        for (int size = 8; size < 120; size += 3) {
            List<String> rows = new ArrayList<>();
            List<String> rescaled = new ArrayList<>();
            for (int row = 0; row < size; row++) {
                String start = "g" + (row + row / 5) % 3 + ",t" + random.nextInt(2) + ",s" + row % 2 + ",p"
                        + random.nextInt(size / 2) + "," + random.nextInt(50) + ",";
                int score = random.nextInt(3) * random.nextInt(9);
                boolean missing = random.nextInt(10) == 0;
                rows.add(start + (missing ? "" : score));
                rescaled.add(start + (missing ? "" : 1_000_000 + 250 * score));
            }
            Collections.shuffle(rescaled, random);
            String header = "arm,tongue,site,person,age,joy\n";
            MemoryTable one = compare(csv(header + String.join("\n", rows)), flags + " --columns joy")
                    .execute(EFFECTS, PAGE)
                    .table(EFFECTS);
            MemoryTable other = effects(csv(header + String.join("\n", rescaled)), flags + " --columns joy");
            for (String column : one.columns().names()) {
                if (column.matches("[dr]|Lower|Upper|(.* )?p")) {
                    assertNear(numbers(other, column), 1e-7, numbers(one, column));
                }
            }
            compared += Double.isNaN(numbers(one, "p")[0]) ? 0 : 1;
        }
        assertThat(compared).isGreaterThan(30);
    }
}
