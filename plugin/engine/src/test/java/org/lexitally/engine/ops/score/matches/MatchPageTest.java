package org.lexitally.engine.ops.score.matches;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.Texts;

/** What the page is given. The command line's ViewsIT looks at it in a browser. */
class MatchPageTest {
    private static String page(Table texts) {
        return Found.of(Typed.table("A|a"), texts).page();
    }

    /** Posts that were cut at a length end in half an emoji, and the page is saved as UTF-8. */
    @Property(seed = "1", tries = 30)
    void noTextEndsItsElementOrSpoilsTheEncoding(@ForAll Random random) {
        List<String> pieces = List.of("</script>", "<!--", "<script>", "\"", "\\", "\0", "👍", "\ud83d", " a ", "%s");
        String text = random.ints(8, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
        String page = page(Texts.in("en", text));
        String batch = page.substring(page.indexOf("[{\"ids\""));
        assertThat(batch.substring(0, batch.indexOf('<'))).endsWith("]}]");
        assertThat(StandardCharsets.UTF_8.newEncoder().canEncode(page)).isTrue();
    }

    @Test
    void aFileOfALargeCorpusHoldsItsFirstTextsAndSaysSo() {
        String page = page(Texts.in(
                "en", Collections.nCopies(45, "a" + " ".repeat(500_000)).toArray(String[]::new)));
        assertThat(page.contains("45 texts have a match") && page.contains("holds the first 40 texts"))
                .isTrue();
    }

    @Test
    void anEmptyTableGivesAPageThatSaysSo() {
        assertThat(page(Texts.in("en"))).contains("0 texts have a match");
    }

    @Test
    void aViewThatAnEarlierReleaseSavedKeepsItsOwnFrame() {
        assertThat(MatchFinder.PAGE.frame().apply("<style></style><main>old</main>"))
                .contains("<main>old</main>", "input:checked")
                .doesNotContain("<script");
    }
}
