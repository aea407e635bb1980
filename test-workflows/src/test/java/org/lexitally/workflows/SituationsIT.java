package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which column the nodes take, as users wire and rewire them. The probe's Situations has the steps and the texts. */
class SituationsIT {
    private static final Map<String, String> SEEN = new HashMap<>();

    @BeforeAll
    static void wire(@TempDir Path scratch) throws Exception {
        assumeTrue(Knime.find().isPresent(), "KNIME_HOME is not set");
        assumeTrue(Knime.find().orElseThrow().isOldestSupported(), "The probe is written for KNIME 5.8");
        Path folder = Files.createDirectory(scratch.resolve("canvas"));
        for (String line : Probe.run(Knime.find().orElseThrow(), scratch, "situations", List.of(folder.toString()))) {
            SEEN.put(line.substring(0, line.indexOf('\t')), line.substring(line.indexOf('\t') + 1));
        }
    }

    @Test
    void aSurveysOwnColumnIsNotTakenForTheScore() {
        assertThat(SEEN.get("clash")).startsWith("ran").contains("\"anxiety (text)\"", "prefix");
        assertThat(SEEN).containsEntry("picked", "-1.0 0.0 1.0 / 700 100 400").containsEntry("prefixed", "ran");
    }

    @Test
    void scoresAreKnownAfterJoiningAndRenamingAndNothingElseIsStandardized() {
        assertThat(SEEN)
                .containsEntry("ordinary", "ran")
                .containsEntry("joined", "-1.0 0.0 1.0 / 31 45 62 / 0.0 0.0 0.0")
                .containsEntry("sentiment", "Sentiment Positive Negative Matches Words");
        assertThat(SEEN.get("ids")).startsWith("101 102 103 / ran").contains("\"participant\"");
    }

    /** 25, 0 and 0 have the z-scores 2 / √3 and −1 / √3. */
    @Test
    void theStandardizerTableAppliesOnlyToItsOwnKindOfScore() {
        assertThat(SEEN).containsEntry("applied", "1.154701 -0.57735 -0.57735 / 700 100 400");
        assertThat(SEEN.get("counts")).startsWith("stopped").contains("\"percent\", and these have \"count\"");
        assertThat(SEEN.get("other dictionary")).startsWith("stopped").contains("the dictionary");
        assertThat(SEEN.get("twice")).startsWith("stopped").contains("standardized already");
    }

    @Test
    void theTextColumnIsGuessedFromItsContentAndAgainAfterAMistake() {
        assertThat(SEEN.get("swapped")).startsWith("stopped").contains("Texts port belongs at the Dictionary port");
        assertThat(SEEN).containsEntry("corrected", "text").containsEntry("prose", "q1 / ran");
        assertThat(SEEN.get("one word")).contains("at most one word");
    }

    @Test
    void theLastTranslationIsScoredAndOneThatIsPassedOverIsNamed() {
        assertThat(SEEN).containsEntry("there and back", "Translated Text (#1)");
        assertThat(SEEN.get("translator in front")).contains("not the translation in \"Translated Text\"");
    }

    @Test
    void nodesAfterAScorerKnowTheirColumnsOrAreToldToWait() {
        assertThat(SEEN)
                .containsEntry("after the built-in dictionary", "yellow")
                .containsEntry("after it was made", "ran");
        assertThat(SEEN.get("after a dictionary that is yet to be made"))
                .startsWith("yellow")
                .contains("the nodes after it wait");
    }

    @Test
    void aNeededLanguageIsTakenFromTheTextsAndSaved() {
        assertThat(SEEN).containsEntry("no language", "ran / nl");
    }

    @Test
    void aRefusalLeadsToWhatMendsIt() {
        assertThat(SEEN.get("folder")).startsWith("stopped").contains("is a folder. Name a file");
        assertThat(SEEN.get("hidden categories")).startsWith("stopped").contains("under the advanced settings");
        assertThat(SEEN.get("explainer")).startsWith("stopped").contains("\"Language column\" in the dialog.");
        assertThat(SEEN.get("hidden group"))
                .startsWith("stopped")
                .contains("which shows once \"Groups from\" is \"Another column\"");
    }

    @Test
    void keysKeepTheirTypeAndIdsAreNoCategories() {
        assertThat(SEEN)
                .containsEntry("keys", "IntCell 7 / IntCell 2 / IntCell 7")
                .containsEntry("agreement", "joy / IntCell 1")
                .containsEntry("ordinary agreement", "ran");
        assertThat(SEEN.get("agreement's warning")).contains("\"row\", \"year\"");
    }
}
