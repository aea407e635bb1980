package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Release 0.3.0 executes and saves its own test workflows, and this build opens them and runs them again. */
class EarlierReleaseIT {
    private static final Release RELEASE = new Release("0.3.0", "c2b302950686e1af4866d20d63e4f712d6df1277");

    /** Each has a node that none of the others has. */
    private static final List<String> WORKFLOWS = List.of(
            "builtin-dictionary",
            "category-reliability",
            "compare-and-standardize",
            "convert-and-check",
            "explain-and-repair",
            "fit-and-sample",
            "judge-predictions",
            "measure-differences",
            "score-sentiment",
            "score-texts",
            "segment-texts",
            "style-matching",
            "translate-and-align",
            "write-formats");

    private static final Pattern NODE = Pattern.compile("<node ([^>]*)factory-class=\"([^\"]+)\"");

    /** Factories that the release had as deprecated. Their successors' names end in 2, and take the same settings. */
    private static final Pattern DEPRECATED = Pattern.compile("\\.(Agreement|LanguageStandardizer)NodeFactory(?=\")");

    @TempDir
    Path scratch;

    /** A node's state, port or view, as the probe's SavedWorkflows reports it. */
    private record Part(String node, String factory, String name, String kind, String content) {
        static List<Part> at(String stage, List<String> report) {
            return report.stream()
                    .map(line -> line.split("\t", -1))
                    .filter(line -> line[0].equals(stage))
                    .map(line -> new Part(line[1] + " " + line[2], line[3], line[4], line[5], line[6]))
                    .toList();
        }

        Part withoutContent() {
            return new Part(node, factory, name, kind, "");
        }
    }

    @Test
    void itsExecutedWorkflowsOpenExecutedAndRunAgain() throws Exception {
        assumeTrue(Knime.find().isPresent(), "KNIME_HOME is not set");
        Knime knime = Knime.find().orElseThrow();
        assumeTrue(knime.isOldestSupported(), "The probe is written for KNIME 5.8");
        Knime earlier = knime.with(RELEASE.bundles());
        List<String> workflows = copyWorkflows();

        List<Part> saved = Part.at("saved", Probe.run(earlier, folder("earlier"), "save", workflows));
        assertThat(saved.stream().map(Part::factory).distinct())
                .as("The nodes in the saved workflows")
                .hasSize(22)
                .hasSameElementsAs(liveFactories());
        assertThat(saved.stream().map(Part::kind).distinct())
                .as("What the release saved")
                .containsOnly("executed", "table", "image", "page");

        List<String> report = Probe.run(knime, folder("current"), "reopen", workflows);
        assertThat(report.stream().filter(line -> line.startsWith("fault\t")))
                .as("KNIME's errors and warnings on loading")
                .isEmpty();
        assertSame("opening", saved, Part.at("opened", report));
        assertThat(Part.at("reset", report)).extracting(Part::kind).containsOnly("not executed");

        List<Part> rerun = Part.at("rerun", report);
        assertThat(rerun.stream().filter(part -> part.kind().equals("not executed")))
                .as("The nodes that did not run again")
                .isEmpty();
        // The changelog lists the results that differ between releases, and RealKnimeIT checks the present ones.
        assertSame(
                "running again",
                saved.stream().map(Part::withoutContent).toList(),
                rerun.stream().map(Part::withoutContent).toList());
    }

    /** Shows only the parts that differ, of several hundred. */
    private static void assertSame(String step, List<Part> saved, List<Part> found) {
        assertThat(found.stream().filter(part -> !saved.contains(part)))
                .as("What is new or changed after %s", step)
                .isEmpty();
        assertThat(saved.stream().filter(part -> !found.contains(part)))
                .as("What is lost after %s", step)
                .isEmpty();
    }

    private Path folder(String name) throws IOException {
        return Files.createDirectory(scratch.resolve(name));
    }

    private static List<String> liveFactories() throws IOException {
        return NODE.matcher(Files.readString(RELEASE.root().resolve("plugin/nodes/src/main/resources/plugin.xml")))
                .results()
                .filter(node -> !node.group(1).contains("deprecated"))
                .map(node -> node.group(2))
                .toList();
    }

    private List<String> copyWorkflows() throws IOException {
        Path folder = folder("workflows");
        List<String> copies = new ArrayList<>();
        for (String name : WORKFLOWS) {
            copies.add(Knime.copy(RELEASE.root().resolve("test-workflows/" + name), folder)
                    .toString());
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(each -> each.endsWith("settings.xml")).toList()) {
                Files.writeString(
                        file, DEPRECATED.matcher(Files.readString(file)).replaceAll(old -> old.group() + "2"));
            }
        }
        return copies;
    }
}
