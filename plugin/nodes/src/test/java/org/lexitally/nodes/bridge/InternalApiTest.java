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

/** KNIME may change what is not its public API in any release, so each use of that needs a written reason. */
class InternalApiTest {
    private static final Path ROOT = Path.of(System.getProperty("lexitally.root"));

    private static final Pattern TYPE = Pattern.compile("(?<=org\\.knime\\.)([a-z]\\w*\\.)+[A-Z]\\w*");

    /** What KNIME 5.8 marks as internal, pending or not to be referenced, by a manifest, its Javadoc or a name. */
    private static final Pattern INTERNAL = Pattern.compile(String.join(
            "|",
            "^core\\.(ui|webui|data\\.v2|node\\.streamable)\\.",
            "^core\\.node\\.workflow\\.(?!VariableType|FlowVariable)",
            "^filehandling\\.core\\.connections\\.",
            "\\.(internal|impl|legacy)\\.",
            "\\.(Internal\\w+|TableBackend|BlobSupportDataRow)$"));

    /** A package or a class under org.knime, in the first column of a table. */
    private static final Pattern LISTED =
            Pattern.compile("(?m)(?<=^\\| [^|\\n]{0,200}`)(core|node|filehandling)\\.[\\w.]+");

    private static Stream<String> found(Pattern pattern, Path file) throws IOException {
        return pattern.matcher(Files.readString(file)).results().map(MatchResult::group);
    }

    @Test
    void theContributorsPageListsExactlyTheInternalApiInUse() throws IOException {
        List<String> listed =
                found(LISTED, ROOT.resolve("docs/contributing.md")).toList();
        Set<String> used = new TreeSet<>();
        try (Stream<Path> files = Files.walk(ROOT.resolve("plugin/nodes/src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                found(TYPE, file)
                        .filter(INTERNAL.asPredicate())
                        .map(type -> listed.contains(type) ? type : type.substring(0, type.lastIndexOf('.')))
                        .forEach(used::add);
            }
        }

        assertThat(listed).as("The table in docs/contributing.md").containsExactlyInAnyOrderElementsOf(used);
    }
}
