package org.lexitally.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.xml.sax.InputSource;

/** A KNIME that lacks a node looks on its sites for the feature that the workflow names, and offers to install it. */
class NamedFeatureIT {
    private static final Path FEATURE = Path.of(System.getProperty("lexitally.root"), "feature/feature.xml");

    static List<Path> archives() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("target"))) {
            return files.filter(file -> file.toString().endsWith(".knwf")).toList();
        }
    }

    private static String feature(String attribute) throws XPathExpressionException {
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        "/feature/@" + attribute,
                        new InputSource(FEATURE.toUri().toString()));
    }

    private static String entry(String key, String value) {
        return "<entry key=\"node-feature-" + key + "\" type=\"xstring\" value=\"" + value + "\"/>";
    }

    @ParameterizedTest
    @MethodSource("archives")
    void ourNodesNameTheFeatureAndNoOthersDo(Path archive) throws Exception {
        List<String> ours = new ArrayList<>();
        try (FileSystem zip = FileSystems.newFileSystem(archive);
                Stream<Path> files = Files.walk(zip.getPath("/"))) {
            for (Path file : files.filter(path -> path.endsWith("settings.xml")).toList()) {
                String settings = Files.readString(file);
                if (settings.contains("\"factory\" type=\"xstring\" value=\"org.lexitally.")) {
                    ours.add(settings);
                } else {
                    assertThat(settings).doesNotContain(feature("id"));
                }
            }
        }
        String[] entries = {
            entry("symbolic-name", feature("id") + ".feature.group"),
            entry("name", feature("label")),
            entry("vendor", feature("provider-name")),
            entry("version", System.getProperty("lexitally.version"))
        };
        assertThat(ours).isNotEmpty().allSatisfy(node -> assertThat(node).contains(entries));
    }
}
