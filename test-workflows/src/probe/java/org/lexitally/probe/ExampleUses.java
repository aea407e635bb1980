package org.lexitally.probe;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.knime.core.node.workflow.NativeNodeContainer;

/**
 * Runs each example on its sample, and then puts in the inputs that OwnInputsIT writes, changing only what the canvas's
 * notes or a node's message ask for. The orders are the examples' folders. {@link OpenExample#run} describes the report,
 * whose stage "deprecated" names the deprecated nodes. A stage "opening" has KNIME's complaints on loading, if any.
 */
final class ExampleUses {
    private ExampleUses() {}

    static List<String> of(List<String> folders) throws Exception {
        List<String> report = new ArrayList<>();
        for (String each : folders) {
            Path folder = Path.of(each);
            String name = folder.getFileName().toString();
            try (Canvas canvas = Canvas.open(folder, faults -> report.add(name + "/opening\t" + faults))) {
                var example = new OpenExample(folder, canvas, report).run("sample");
                List<String> deprecated = example.nodes().stream()
                        .filter(node -> node.getNode().getFactory().isDeprecated())
                        .map(NativeNodeContainer::getName)
                        .toList();
                report.add(name + "/deprecated\t" + deprecated);
                switch (name) {
                    case "first-score" -> firstScore(example);
                    case "interviews" -> interviews(example);
                    case "compare-groups" -> compareGroups(example);
                    case "equivalence-study" -> equivalenceStudy(example);
                    case "no-translator" -> noTranslator(example);
                    case "translation-study" -> translationStudy(example);
                    case "build-dictionary" -> buildDictionary(example);
                    case "matching-law" -> matchingLaw(example);
                    case "validity-check" -> validityCheck(example);
                    case "sentiment-features" -> sentimentFeatures(example);
                    default -> throw new IllegalArgumentException("There are no steps for the example " + name);
                }
            }
        }
        return report;
    }

    /** The first file is saved over the sample's, so a reader that kept the sample's columns would fail. */
    private static void firstScore(OpenExample example) throws Exception {
        Path data = example.folder().resolve("data");
        Files.copy(data.resolve("own/parallel.csv"), data.resolve("texts.csv"), StandardCopyOption.REPLACE_EXISTING);
        example.reset(1).run("texts");
        example.read(1, "own/survey.csv").run("no language");
        example.read(1, "own/parallel.csv").dictionary("own/words.csv", 3, 5).run("dictionary");
        example.set(3, "pickedCategories", "joy", "sorrow")
                .set(5, "pickedCategories", "sorrow")
                .run("own");
    }

    private static void interviews(OpenExample example) throws Exception {
        example.read(1, "own/talks").run("texts");
        example.set(2, "languages", "es").dictionary("own/spanish.csv", 3).run("dictionary");
        example.set(3, "pickedCategories", "joy").reset(1).run("own");
    }

    private static void compareGroups(OpenExample example) throws Exception {
        example.read(1, "own/survey.csv").run("texts");
        example.dictionary("own/spanish.csv", 3).run("dictionary");
        example.set(3, "pickedCategories", "joy", "sorrow")
                .set(4, "groupColumn", "sentiment")
                .run("own");
    }

    private static void equivalenceStudy(OpenExample example) throws Exception {
        example.read(1, "own/parallel.csv").run("texts");
        example.set(5, "targetColumn", "charla").set(9, "targetColumn", "charla");
        example.dictionary("own/words.csv", 3).run("own");
    }

    private static void noTranslator(OpenExample example) throws Exception {
        example.read(1, "own/parallel.csv").run("texts");
        example.set(4, "targetColumn", "charla").run("reference");
        example.set(4, "reference", "es").dictionary("own/words.csv", 3).run("own");
    }

    /** The texts are in the language to translate into, so nothing is sent. */
    private static void translationStudy(OpenExample example) throws Exception {
        example.read(1, "own/versions.csv").set(4, "targetLanguage", "es").run("texts");
        example.set(3, "manuallySelected", "charla", "Segment").run("text column");
        example.set(4, "textColumn", "versión")
                .set(4, "languageColumn", "idioma")
                .run("reference");
        example.set(6, "reference", "humano").set(6, "raterColumn", "system");
        for (int differences : new int[] {12, 18}) {
            example.set(differences, "reference", "humano").set(differences, "raterColumn", "system");
        }
        example.run("english");
        example.dictionary("own/spanish.csv", 10, 12, 16, 18).run("own");
    }

    private static void buildDictionary(OpenExample example) throws Exception {
        example.read(1, "own/parallel.csv").read(3, "own/spanish.csv").run("texts");
        example.set(2, "regularChoice", "idioma").set(2, "value", "es");
        example.set(7, "targetColumn", "charla").run("language");
        example.set(7, "newLanguage", "it").run("test texts");
        example.read(10, "own/parallel.csv").set(13, "targetColumn", "charla").run("rater");
        example.set(13, "raterColumn", "idioma").reset(1).run("own");
    }

    private static void matchingLaw(OpenExample example) throws Exception {
        example.read(1, "own/posts").run("texts");
        example.set(2, "regularChoice", "mensaje")
                .dictionary("own/spanish.csv", 4)
                .run("dictionary");
        example.set(4, "pickedCategories", "joy").run("behavior");
        example.set(5, "behaviorColumn", "joy").run("own");
    }

    /** Each rater gives a text 2 for each happy word, and −2 for each sad one. */
    private static void validityCheck(OpenExample example) throws Exception {
        example.read(1, "own/survey.csv").set(2, "languages", "es").run("texts");
        Path returned = Files.createDirectory(example.folder().resolve("data/own/returned"));
        for (String sheet : List.of("rater-1.csv", "rater-2.csv", "rater-3.csv")) {
            List<String> lines =
                    new ArrayList<>(Files.readAllLines(example.folder().resolve("texts/" + sheet)));
            lines.subList(1, lines.size())
                    .replaceAll(line -> line.substring(0, line.lastIndexOf(',') + 1)
                            + 2 * (count(line, "alegría") - count(line, "tristeza")));
            Files.write(returned.resolve(sheet), lines);
        }
        example.read(12, "own/returned");
        example.dictionary("own/spanish.csv", 3).run("dictionary");
        example.set(3, "positiveCategory", "joy")
                .set(3, "negativeCategory", "sorrow")
                .run("own");
    }

    private static int count(String text, String word) {
        return text.split(word, -1).length - 1;
    }

    private static void sentimentFeatures(OpenExample example) throws Exception {
        example.read(1, "own/survey.csv").set(3, "languages", "es").run("texts");
        example.set(2, "oldName", "grupo").run("other verdicts");
        example.set(2, "oldName", "sentiment")
                .dictionary("own/spanish.csv", 4, 5)
                .run("dictionary");
        for (int scorer : new int[] {4, 5}) {
            example.set(scorer, "positiveCategory", "joy").set(scorer, "negativeCategory", "sorrow");
        }
        example.run("own");
    }
}
