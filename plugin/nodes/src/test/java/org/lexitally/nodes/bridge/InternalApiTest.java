package org.lexitally.nodes.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** KNIME may change an internal package in any release, so each one that the nodes use needs a written reason. */
class InternalApiTest {
    private static final Path ROOT = Path.of(System.getProperty("lexitally.root"));

    private static final Pattern PACKAGE = Pattern.compile("org\\.knime(\\.[a-z]\\w*)+(?=\\.[A-Z])");

    /** What the manifests of KNIME 5.8 mark as x-internal or x-friends, and what its name calls internal. */
    private static final Pattern INTERNAL =
            Pattern.compile("^org\\.knime\\.core\\.(ui|webui)\\b|\\.(internal|impl|legacy)\\b");

    private static final Pattern ROW = Pattern.compile("(?m)^\\| `(org\\.knime[\\w.]+)` \\| \\S");

    @Test
    void theContributorsPageListsExactlyTheInternalPackagesInUse() throws IOException {
        Set<String> used = new TreeSet<>();
        try (Stream<Path> files = Files.walk(ROOT.resolve("plugin/nodes/src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                PACKAGE.matcher(Files.readString(file))
                        .results()
                        .map(MatchResult::group)
                        .filter(INTERNAL.asPredicate())
                        .forEach(used::add);
            }
        }
        List<String> listed = ROW.matcher(Files.readString(ROOT.resolve("docs/contributing.md")))
                .results()
                .map(row -> row.group(1))
                .toList();

        assertThat(listed).as("The table in docs/contributing.md").containsExactlyInAnyOrderElementsOf(used);
    }
}
