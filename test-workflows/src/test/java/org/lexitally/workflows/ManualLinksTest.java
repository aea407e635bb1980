package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual's links lead to files and headings that exist, and the README leads to every page. */
class ManualLinksTest {
    private static final Path README = Build.ROOT.resolve("README.md");
    private static final Pattern CODE_BLOCK = Pattern.compile("```.*?```", Pattern.DOTALL);
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^)\\s]+)\\)");
    private static final Pattern HEADING = Pattern.compile("^#+ (.+)$", Pattern.MULTILINE);

    @Test
    void everyLinkHasItsTarget() throws IOException {
        List<Path> pages = new ArrayList<>(docs());
        pages.addAll(List.of(README, Build.ROOT.resolve("CHANGELOG.md")));
        List<String> broken = new ArrayList<>();
        for (Path page : pages) {
            for (String link : find(LOCAL_LINK, page)) {
                if (!exists(page, link)) {
                    broken.add(page.getFileName() + ": " + link);
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void theReadmeLinksEveryPage() throws IOException {
        assertThat(docs())
                .isNotEmpty()
                .isSubsetOf(find(LOCAL_LINK, README).stream()
                        .map(Build.ROOT::resolve)
                        .toList());
    }

    private static List<Path> docs() throws IOException {
        try (Stream<Path> files = Files.list(Build.ROOT.resolve("docs"))) {
            return files.filter(file -> file.toString().endsWith(".md")).toList();
        }
    }

    private static boolean exists(Path page, String link) throws IOException {
        String[] fileAndAnchor = link.split("#", 2);
        Path file = fileAndAnchor[0].isEmpty() ? page : page.resolveSibling(fileAndAnchor[0]);
        return Files.exists(file) && (fileAndAnchor.length == 1 || anchors(file).contains(fileAndAnchor[1]));
    }

    /** As GitHub makes them of the headings: in lower case, without punctuation, and with hyphens for spaces. */
    private static List<String> anchors(Path page) throws IOException {
        return find(HEADING, page).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N} _-]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static List<String> find(Pattern pattern, Path page) throws IOException {
        String prose = CODE_BLOCK.matcher(Files.readString(page)).replaceAll("");
        return pattern.matcher(prose).results().map(match -> match.group(1)).toList();
    }
}
