package org.lexitally.engine.ops.score.matches;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.Texts;

class MatchPageTest {
    private static List<String> all(String pattern, String page) {
        return Pattern.compile(pattern, Pattern.DOTALL)
                .matcher(page)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static List<String> marked(String page) {
        return all("<mark [^>]*>(.*?)</mark>", page);
    }

    private static Table withId(String id, MemoryTable texts) {
        Output output = Output.table("texts", "");
        Operation rename = Operation.of(plan -> {
                    plan.plan(output, Schema.copyOf(texts.columns()));
                    return run ->
                            run.open(output).row(texts.rows().get(0)).id(id).add();
                })
                .writes(output);
        return Run.of(rename).execute().table(output);
    }

    @Test
    void markupStaysTextWhereverItComesFrom() {
        Table texts = withId("<0>", Texts.in("\"><i>", "<script>alert(1)</script> <word> <3 & <!-- body -->"));
        String page =
                Found.of(Typed.table("<b onclick='x'|<3", "B|word"), texts).page();
        assertThat(page).doesNotContain("<script", "<word", "<i>", "<b ", "<0>", "<!--");
        assertThat(page).contains("&lt;b onclick=&apos;x&apos;", "&lt;0&gt;", "&amp; &lt;!-- body --&gt;");
        assertThat(marked(page)).containsExactly("word", "&lt;3");
    }

    /** Posts that were cut at a length end in half an emoji, and the page is saved as UTF-8. */
    @Test
    void halfACharacterDoesNotReachThePage() {
        String page =
                Found.of(Typed.table("A|a"), Texts.in("en", "a \0 👍 \ud83d")).page();
        assertThat(StandardCharsets.UTF_8.newEncoder().canEncode(page)).isTrue();
        assertThat(page).contains("👍");
    }

    @Test
    void overlappingMatchesShareTheStretchThatBothCover() {
        String page = Found.of(Typed.table("food|hot dog", "pet|dog"), Texts.in("en", "a hot dog!"))
                .page();
        assertThat(marked(page)).containsExactly("hot ", "dog");
        assertThat(all("title=\"(.*?)\"", page)).containsExactly("hot dog: food", "hot dog: food\ndog: pet");
    }

    @Test
    void mostOfItsLettersGiveATextItsDirection() {
        MemoryTable texts = Texts.in("ar", "RT سلام عليكم يا صديقي", "سلام is a word for peace");
        assertThat(all(" dir=\"(.*?)\"", Found.of(Typed.table("A|سلام"), texts).page()))
                .containsExactly("rtl", "ltr");
    }

    @Test
    void aLargeTableShowsItsFirstTextsAndItsRareCategories() {
        MemoryTable texts = Texts.in("en", Collections.nCopies(5000, "a b").toArray(String[]::new))
                .add("x ".repeat(500) + "a rare b " + "x ".repeat(500), "en");
        String page = Found.of(Typed.table("A|a", "R|rare"), texts).page();
        assertThat(all("(<article)", page)).hasSize(1001);
        assertThat(marked(page)).endsWith("a", "a", "rare");
        assertThat(all("</bdi><span>(.*?)</span>", page)).containsExactly("5,001", "1");
        assertThat(page).contains("Shown are the first 1,000 texts");
    }

    @Test
    void aLanguageAtTheEndOfALargeTableIsShownToo() {
        MemoryTable texts = Texts.in("en", Collections.nCopies(2000, "a").toArray(String[]::new))
                .add("a", "nl");
        assertThat(all("<p lang=\"(.*?)\"", Found.of(Typed.table("A|a"), texts).page()))
                .hasSize(1001)
                .endsWith("nl");
    }

    @Test
    void aLongTextIsCutAndSaysSo() {
        String page = Found.of(Typed.table("A|a"), Texts.in("en", "a ".repeat(200_000)))
                .page();
        assertThat(marked(page)).hasSizeBetween(10_000, 11_000);
        assertThat(page).contains("of 400,000");
    }

    @Test
    void anEmptyTableGivesAPageThatSaysSo() {
        assertThat(Found.of(Typed.table("A|a"), Texts.in("en")).page()).contains("0 texts have a match");
    }
}
