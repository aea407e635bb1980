package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The example workflow: on its own sample, with Apertium, and on the translations of docs/translation-study.md. */
class TranslationStudyIT {
    @TempDir
    Path scratch;

    private Example example;
    private SavedSettings settings;

    @BeforeEach
    void copyTheExample() throws IOException {
        example = Example.copy("translation-study", scratch);
        settings = new SavedSettings(scratch.resolve("translation-study"));
    }

    @Test
    void itRunsOnItsSampleAndFindsTheSentencesThatSlipped() throws Exception {
        example.execute();
        assertThat(example.column("dropped.csv", "target"))
                .containsOnly("factory,2", "factory,3", "factory,4", "factory,5", "factory,6");
        assertThat(example.column("differences-percent.csv", "Targets")).containsOnly("36");
        example.assertPlots("d-percent", "d-count");
    }

    @Test
    void itAlsoRunsWithNoTranslator() throws Exception {
        Example direct = Example.copy("no-translator", scratch);

        direct.execute();

        assertThat(direct.column("differences.csv", "Targets")).containsOnly("8");
        assertThat(direct.column("differences.csv", "Variable")).contains("family", "past", "CDI");
        direct.assertPlots("differences");
    }

    @Test
    void itTranslatesTheSpanishSampleWithApertium() throws Exception {
        String address = System.getenv("LEXITALLY_APERTIUM");
        assumeTrue(address != null, "LEXITALLY_APERTIUM is not set, so there is no Apertium server to test against");
        Files.copy(example.data("spanish.csv"), example.data("corpus.csv"), StandardCopyOption.REPLACE_EXISTING);
        settings.set("Text Translator", "server", address)
                .set("Text Translator", "cacheFolder", scratch.resolve("cache"));
        example.execute();
        assertThat(example.column("translations.csv", "Translation Problem"))
                .hasSize(80)
                .containsOnly("");
        assertThat(example.column("translations.csv", "Translated Text").get(5))
                .startsWith("The river grew during the night");
        assertThat(Integer.parseInt(
                        example.column("differences-percent.csv", "Targets").get(0)))
                .isBetween(20, 40);
        example.assertPlots("d-percent", "d-count");
    }

    /** The expected tables are R's, from the workflow's scores: the mean of {@code cor} over the categories. */
    @ParameterizedTest
    @ValueSource(strings = {"unfiltered", "filtered"})
    void onPublicTranslationsItGivesTheFiguresOfR(String run) throws Exception {
        List<String[]> corpus = new ArrayList<>();
        corpus.add(new String[] {"document", "rater", "language", "source", "text"});
        for (String language : List.of("de", "ru", "zh")) {
            String stem = "mt/wmt22/generaltest2022." + language + "-en.";
            add(corpus, language, "reference", Example.publicLines(stem + "ref.A.en.gz"));
            add(corpus, language, "from " + language, Example.publicLines(stem + "hyp.Online-B.en.gz"));
            if (!language.equals("ru")) {
                add(corpus, language, "human from " + language, Example.publicLines(stem + "ref.B.en.gz"));
            }
        }
        for (String language : List.of("ar", "fr")) {
            List<String> lines = Example.publicLines("mt/flores-bloom/" + language + "-en.tsv.gz");
            add(
                    corpus,
                    language,
                    "reference",
                    lines.stream().map(line -> line.split("\t", -1)[1]).toList());
            add(
                    corpus,
                    language,
                    "from " + language,
                    lines.stream().map(line -> line.split("\t", -1)[2]).toList());
        }
        example.replace("corpus.csv", corpus);
        example.useSecondEdition(1);
        settings.set("Text Segmenter", "kind", "LINES");
        for (String filter : List.of("filterSimilarity", "filterCharacters", "filterWords")) {
            settings.set("Alignment Check", filter, run.equals("filtered"));
        }
        example.execute();
        for (String unit : List.of("percent", "count")) {
            Path expected = Build.ROOT.resolve(
                    "test-workflows/src/test/resources/translation-study/" + run + "-" + unit + ".csv");
            ResultTable summary = example.result("summary-" + unit + ".csv");
            new ResultTable(
                            summary.names(),
                            summary.rows().stream()
                                    .filter(row -> row.trimmed(0).equals("All categories"))
                                    .toList())
                    .assertHas(ResultTable.read(expected), 1e-9);
        }
    }

    /** One document, whose lines are aligned already. */
    private static void add(List<String[]> corpus, String document, String rater, List<String> lines) {
        assertThat(lines).noneMatch(String::isBlank);
        corpus.add(new String[] {document, rater, "en", "public", String.join("\n", lines)});
    }
}
