package org.lexitally.engine.ops.compare.equivalence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.StatisticsSettings.CONFIDENCE;
import static org.lexitally.engine.ops.StatisticsSettings.VARIABLES;
import static org.lexitally.engine.ops.compare.Tables.assertRefused;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.Tables.texts;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.compare.Tables;
import org.lexitally.engine.ops.compare.separability.Separability;
import org.lexitally.engine.ops.compare.standardize.Standardizer;

/** Which categories and documents the test takes, and what it refuses. */
class EquivalenceInputTest {
    private static final String[] PATHS = {
        "function > small", "affect", "affect > work", "affect > fear", "luck", "anger"
    };

    private final SimulatedStudy study = new SimulatedStudy(24, 3);

    private static List<String> roles(Run run) {
        return texts(run.execute(Equivalence.CATEGORIES).table(Equivalence.CATEGORIES), "Role");
    }

    private static double[] aucs(Run run) {
        return numbers(run.execute(Equivalence.AUCS).table(Equivalence.AUCS), "AUC");
    }

    @Test
    void pathsTellGrammarAndParents() {
        assertThat(roles(study.withPaths(PATHS).run()))
                .containsExactly("grammar", "parent", "content", "content", "content", "content");
        assertThat(aucs(study.run()))
                .isEqualTo(aucs(study.run().with(VARIABLES, List.of("small", "work", "fear", "luck", "anger"))));
    }

    @Test
    void soDoesTheDictionary() {
        var dictionary = new MemoryTable(Columns.of(Column.text("Category"), Column.text("Entry")))
                .add("joy > work", "job")
                .add("informal > luck", "lol");
        assertThat(roles(study.run().with(Equivalence.DICTIONARY, dictionary)))
                .containsExactly("grammar", "parent", "content", "content", "grammar", "content");
    }

    @Test
    void pickedGrammarTakesItsSubcategoriesAndReplacesTheNames() {
        assertThat(roles(study.withPaths(PATHS).run().with(Equivalence.GRAMMAR, List.of("Affect"))))
                .containsExactly("content", "parent", "grammar", "grammar", "content", "content");
    }

    @Test
    void pickedParentsAreKept() {
        assertThat(roles(study.withPaths(PATHS).run().with(VARIABLES, List.of("affect", "fear"))))
                .containsExactly("content", "content");
    }

    @Test
    void descriptorsCountOnlyWherePicked() {
        study.columns.set(2, Column.number("WC"));
        assertThat(roles(study.run())).hasSize(5);
        assertThat(roles(study.run().with(VARIABLES, List.of("WC", "joy")))).containsExactly("descriptor", "content");
    }

    @Test
    void withoutGrammarTheContentScenariosSayThatTheyRepeat() {
        Run.Result result = study.run().with(VARIABLES, List.of("joy", "fear")).execute();
        double[] aucs = numbers(result.table(Equivalence.AUCS), "AUC");
        assertThat(Arrays.copyOfRange(aucs, 3, 6)).isEqualTo(Arrays.copyOf(aucs, 3));
        assertThat(texts(result.table(Equivalence.AUCS), "Note").get(3)).contains("repeats the scenario");
        assertThat(result.warnings()).isEmpty();
    }

    /** English and Portuguese are three SDs apart in this one category. */
    @Test
    void withOneGrammarCategoryTheContentScenariosAreMissing() {
        MemoryTable table =
                study.run().with(VARIABLES, List.of("article")).execute().table(Equivalence.AUCS);
        assertThat(numbers(table, "AUC")[1]).isGreaterThan(0.9);
        assertThat(numbers(table, "AUC")[3]).isNaN();
        assertThat(texts(table, "Verdict").get(3)).isNull();
        assertThat(texts(table, "Note").get(3)).isEqualTo("No category is a content category.");
    }

    @Test
    void aCategoryThatALanguageLacksOrNoTextUsesIsLeftOut() {
        double[] without = aucs(study.run().with(VARIABLES, List.of("article", "joy", "fear", "anger")));
        study.set("work", row -> row[1].equals("nl"), null).set("luck", row -> true, 0.0);
        Run.Result result = study.run().execute();

        assertThat(numbers(result.table(Equivalence.AUCS), "AUC")).isEqualTo(without);
        assertThat(result.warnings()).singleElement().asString().contains("(\"work\")", "(\"nl\")");
        assertThat(result.text(Equivalence.PAGE)).contains("2 of 6 categories cannot be judged</h3><p>work, luck.");
    }

    @Test
    void aDocumentWithAGapIsLeftOutInEveryLanguage() {
        var clean = new SimulatedStudy(24, 3);
        clean.rows.removeIf(row -> row[0].equals("doc1") || row[0].equals("doc2"));
        study.rows.remove(1);
        study.set("fear", row -> row[0].equals("doc2") && row[1].equals("nl"), null);
        Run.Result result = study.run().execute();

        assertThat(numbers(result.table(Equivalence.AUCS), "AUC")).isEqualTo(aucs(clean.run()));
        assertThat(texts(result.table(Equivalence.SPLIT), "Side")).startsWith("incomplete", "incomplete");
        assertThat(result.warnings())
                .singleElement()
                .asString()
                .contains("leaves out 2 documents", "\"nl\" (2 documents)", "\"fear\"");
    }

    @Test
    void spellingsOfLabelsDoNotMatter() {
        double[] clean = aucs(study.run());
        study.set("language", row -> row[0].equals("doc5") && row[1].equals("nl"), " Dutch ")
                .set("document", row -> row[0].equals("doc7") && row[1].equals("en"), "DOC7");
        assertThat(aucs(study.run())).isEqualTo(clean);
    }

    @Test
    void standardizedScoresGetAWarning() {
        Table standardized = Tables.standardizer(study.table(), "language", Standardizer.Method.Z_SCORE)
                .execute()
                .table(Standardizer.STANDARDIZED);
        assertThat(Run.of(Equivalence.OPERATION)
                        .with(Equivalence.SCORES, standardized)
                        .execute()
                        .warnings())
                .anyMatch(warning -> warning.contains("Test the raw scores."));
    }

    @Test
    void aMisspeltLanguageIsNamed() {
        study.rows.get(0)[1] = "enn";
        assertRefused(null, () -> study.run().execute())
                .contains("at least 8 documents", "has 0", "\"enn\" (23 documents)");
    }

    @Test
    void aLanguageWithNoScoresIsNamed() {
        SimulatedStudy.CATEGORIES.forEach(name -> study.set(name, row -> row[1].equals("pt"), null));
        assertRefused(null, () -> study.run().execute()).contains("missing for \"pt\"");
    }

    @Test
    void tooLittleToTestIsRefused() {
        assertRefused(null, () -> new SimulatedStudy(7, 1).run().execute()).contains("the table has 7");
        SimulatedStudy.CATEGORIES.forEach(name -> study.set(name, row -> true, 0.0));
        assertRefused(null, () -> study.run().execute()).contains("No category varies");
    }

    @Test
    void tooManyCategoriesAreRefused() {
        IntStream.range(0, 495).forEach(i -> study.columns.add(Column.number("c" + i)));
        study.rows.replaceAll(row -> Arrays.copyOf(row, study.columns.size()));
        assertRefused(VARIABLES, () -> study.run().execute()).contains("501 categories", "limit is 500");
    }

    @Test
    void mistakenSettingsAreRefused() {
        assertRefused(
                Equivalence.LOWEST_ICC,
                () -> study.run().with(Equivalence.LOWEST_ICC, 50.0).execute());
        assertRefused(
                Separability.THRESHOLD,
                () -> study.run().with(Separability.THRESHOLD, 0.5).execute(Equivalence.SPLIT));
        assertRefused(CONFIDENCE, () -> study.run().with(CONFIDENCE, 0.05).execute());
        assertRefused(
                        Equivalence.GRAMMAR,
                        () -> study.run()
                                .with(Equivalence.GRAMMAR, List.of("articel"))
                                .execute())
                .contains("Did you mean \"article\"?");
    }
}
